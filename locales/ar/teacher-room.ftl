### The pages from which a teacher runs a room.

room-back = → رجوع إلى الغرفة
room-refresh = تحديث
room-save = حفظ
room-nobody-yet = لا أحد بعد

room-title = الغرفة { $code }
room-heading-untitled = غرفتك
room-simulated = فصل افتراضي
room-students = الطلاب: { $students }
room-students-connected = الطلاب: { $students }، المتصلون: { $connected }
room-pause = إيقاف مؤقت
room-answers-link = ما كتبوه
room-results-link = النتائج
room-review-link = المراجعة
room-review-link-secret = المراجعة <small class="soft wide-only">(فيها الحلول)</small>
room-projector-link = شاشة العرض

room-claim = هاتف عليه الرقم <b>{ $number }</b> يطلب مقعد <b>{ $name }</b>.
room-claim-approve = السماح بالدخول
room-claim-decline = لا
room-spotlit = على شاشة العرض إجابة مكتوبة.
room-spotlight-off = إخفاؤها
room-no-phones = لم يتصل أي جهاز آخر بعد. <a>الهواتف لا تدخل؟</a>

room-paused = كل شيء متوقف مؤقتًا، حتى المؤقتات.
room-interrupted = كان Last Coin متوقفًا أو في وضع السكون، فأوقف المؤقتات. لم يضع وقت على أحد.
room-resume = متابعة
room-how-to-join =
    يمسح الطلاب رمز QR الذي على شاشة العرض، أو يفتحون <b translate="no">{ $address }</b> ويكتبون
    <b translate="no">{ $code }</b>.
room-open-projector = فتح شاشة العرض
room-play-again = اللعب من جديد
room-play-something-else = لعب شيء آخر

room-rules-showing = القواعد على شاشة العرض.
room-latecomers = يمكن للمتأخرين الانضمام بعد القرعة.
room-keep-empty-teams = إبقاء الفرق الفارغة، وعددها { $teams } <small class="soft">(إدخال حركاتها عليك)</small>
room-draw-showing = القرعة على شاشة العرض.
room-redraw = إعادة القرعة
room-announce-strategy = إخبار الفصل بوجود خطة للفوز
room-games-playing = المباريات الجارية: { $games }.
room-champion = فريق { $champion } هو البطل.
room-play-final-myself = ألعب ضدهم بنفسي
room-will-play-final = سألعب المواجهة الختامية بنفسي
room-leave-final-to-computer = ترك المواجهة الختامية للكمبيوتر
room-open-table = فتح طاولة تجريب
room-list-students = الطلاب
room-hide-students = إخفاء القائمة
room-games-and-controls = المباريات وأدوات التحكم

room-choosing-partners = يمكنهم تكوين الثنائيات الآن، ويُوزع الباقون عشوائيًا عند البدء.
room-students-thinking = الطلاب يفكرون: { $clock }
room-latecomers-thinking = متأخرون ما زالوا يفكرون: { $students }.
room-finished-first-part = من أنهوا الجزء الأول: { $finished } من { $students }.
room-finished-every-game = من لعبوا كل المباريات: { $finished } من { $students }.
room-explained = من شرحوا طريقتهم: { $students }.
room-hold = إيقاف الفصل بعد الجزء 1
room-unhold = تركهم يكملون
room-held = ستنتظرك الثنائيات بعد الجزء 1.
room-before-second-part = قبل الجزء 2، يمكنك عرض بعض قواعدهم وإتاحة مفتاح الحل.
room-end-activity = إنهاء النشاط

room-activity-over = انتهى هذا النشاط.
room-ended-early = أنهيت هذا النشاط مبكرًا.
room-mark-explanations = تقييم الشروح ({ $unmarked })
room-see-results = عرض النتائج
room-see-review = معرفة من فهم
room-start-debrief = بدء المناقشة

room-debrief-question = هناك سؤال على شاشة العرض وعلى كل هاتف.
room-debrief-answered = الإجابات: { $answered } من { $students }.
room-debrief-opening = شاشة العرض تقول إن هناك خطة، ولا تزيد على ذلك.
room-screening = على شاشة العرض مباراة مسجلة.
room-debrief-votes = إجابات الطلاب على شاشة العرض. يحسن سؤالهم عن أسبابهم قبل الكشف.
room-debrief-answer = الإجابة على شاشة العرض.
room-debrief-explanation = الشرح على شاشة العرض.
room-debrief-back = السابق
room-debrief-skip = تخطي الأسئلة، وكشف طريقة الفوز
room-debrief-stop = إيقاف المناقشة

room-your-move = دورك.
room-show-hints = إظهار أفضل الحركات
room-hide-hints = إخفاء أفضل الحركات
room-hints-warning = (إلا إذا كان الفصل يرى شاشتك)
room-enter-order = لا يوجد هاتف متصل لدى { player-within }. يرجى إدخال الاختيار، أولًا أم ثانيًا:
room-enter-move = لا يوجد هاتف متصل لدى { player-within }. يرجى إدخال الحركة:
room-thinking =
    { $player-kind ->
        [class] { $player } يفكر.
        [team] فريق { $player } يفكر.
        [computer] { $player } يفكر.
       *[other] الدور على { $player }.
    }
room-waiting-for = { $team }: في انتظار { $students }
room-waiting-for-many = { $team }: في انتظار { $students } و{ $others } غيرهم
room-waiting-for-away = { $name } <span class="soft">(بلا اتصال)</span>
room-move-for-them = اللعب بدلًا منهم
room-undo = التراجع عن آخر حركة
room-award-or-restart = احتساب الفوز أو البدء من جديد

room-teams-heading = الفرق
room-teams-help = للتعديل، يكفي الضغط على فريق أو اسم.
room-team-withdrew = انسحب
room-team-out = خرج
room-team-undrawn = خارج القرعة
room-student-late = انضمام بعد القرعة
room-student-shares-device =
    { $others ->
        [0] جهاز مشترك مع { $name }
       *[other] جهاز مشترك مع { $name } و{ $others } من الطلاب
    }
room-connected = على اتصال
room-away = بلا اتصال
room-student-thinking = في وقت التفكير
room-draw-heading = القرعة
room-games-heading = المباريات
room-no-games = ستظهر كل مباراة هنا، لإعادة عرضها أو تصحيحها.
room-all-games = كل المباريات ({ $games })

room-grid-heading = الطلاب
room-grid-help = مرات الفوز من المباريات الملعوبة. يمكنك الضغط على أي منها لإعادة عرضها أو تصحيحها.
room-grid-label = الطلاب حسب الألعاب
room-grid-student = الاسم
room-grid-partner = الشريك
room-grid-has-left = خارج اللعب
room-grid-record = { $won } من { $played }
room-grid-awarded = { $games } بقرارك
room-grid-playing = جارية

room-key-released = مفتاح حل الجزء { $part } متاح
room-key-release = إتاحة مفتاح حل الجزء { $part }
room-print = طباعة للعب بالقلم

room-controls-heading = التحكم
room-no-class = للواجبات أو الدرجات، يمكنك <a>إضافة فصل</a>، ثم ضم هذه الغرفة من صفحته.
room-lock = قفل الغرفة
room-unlock = فك قفل الغرفة
room-shuffle = خلط الفرق
room-language = لغة الغرفة
room-language-about = لشاشة العرض، ولكل هاتف أو جهاز لوحي لم يختر أحد عليه لغة أخرى.
room-language-none = لغة كل جهاز
room-turn-rules = القيادة ومؤقت الدور
room-turn-rules-save = تطبيقها من الآن
room-end-early = إنهاء النشاط مبكرًا
room-not-here = الغياب: { $names }.
room-class-link = الذهاب إلى الفصل
room-erase = محو الأسماء، أو حذف الغرفة
room-delete-warning = لا يمكن التراجع عن هذا، وهو لا يمس الفصول ولا النسخ الاحتياطية.
room-anonymise = محو أسماء هذه الغرفة
room-delete-label = لحذف الغرفة وكل مبارياتها، يرجى كتابة { $code }
room-delete = حذف هذه الغرفة نهائيًا

turn-rules-legend = كيف يقرر الفريق
turn-rules-captain = يقترح الجميع حركة سرًا، ثم يلعب من معه القيادة
turn-rules-anyone = يلعب أي شخص فورًا <small class="soft">(عند وجود جهاز واحد لكل فريق)</small>
turn-rules-vote = يصوّت الجميع سرًا، وتُلعب الحركة التي تنال أكثر الأصوات
turn-rules-seconds = الثواني لكل دور
turn-rules-no-clock = بلا مؤقت
turn-rules-strict =
    عند انتهاء الوقت، يُلعب الاقتراح الأكثر تأييدًا
    <small class="soft">(وإلا فالمؤقت للتنبيه فقط)</small>

room-record-heading = التصحيحات والإعلانات ({ $count })
room-record-recovered = رجوع { $name } من جهاز آخر
room-record-renamed = تغيير اسم { $name }
room-record-moved = نقل { $name } إلى فريق آخر
room-record-came-back = انضمام { $name } من جديد، بالمقعد نفسه
room-record-identified = تحديد أن مقعدًا يخص { $name }
room-record-merged = نقل عمل مقعد آخر إلى { $name }
room-record-removed = إزالة { $name }
room-record-shuffled = خلط الفرق
room-record-withdrew = تسجيل انسحاب { $team }
room-record-reinstated = إرجاع { $team }
room-record-ended = إنهاء النشاط
room-record-reopened = إعادة فتح الواجب
room-record-announced = إعلان وجود خطة للفوز
room-record-revealed = كشف الخطة
room-record-erased = محو اسم أو خطة
room-record-anonymised = محو أسماء الغرفة
room-record-awarded = احتساب الفوز في <a>{ $game }</a>
room-record-undid-award = إلغاء احتساب الفوز في <a>{ $game }</a>
room-record-undid = التراجع عن حركة في <a>{ $game }</a>
room-record-restarted = بدء مباراة <a>{ $game }</a> من جديد
room-record-set-aside = استبعاد مباراة <a>{ $game }</a>
room-record-stopped = إيقاف مباراة <a>{ $game }</a>

room-unreadable-heading = تعذرت قراءة الغرفة { $code }
room-unreadable =
    سجلها تالف، أو كتبه إصدار أحدث من Last Coin. السبب مذكور في النافذة التي يعمل فيها Last Coin.
    غرفك الأخرى سليمة، وقد تكون هذه الغرفة في نسخة احتياطية.

edit-seat-title = بيانات الطالب
edit-seat-name = الاسم
edit-seat-team = الفريق
edit-seat-team-option = { $team } ({ $members })
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = الاسم في قائمة الفصل: <b>{ $name }</b>.
edit-seat-unlisted = هذا الاسم ليس في قائمة الفصل.
edit-seat-rename-help = تغيير الاسم يغيّر ما يظهر فقط، ولا يغيّر أبدًا لمن هذا المقعد.
edit-seat-removed = أزلت هذا المقعد. ما زال عمله في السجل بهذا الاسم.
edit-seat-late = كان الانضمام بعد القرعة.
edit-seat-device-mates = الجهاز مشترك مع { $names }.
edit-seat-show-code = إظهار رمز المقعد
edit-seat-code = بالاسم والرمز <b translate="no">{ $code }</b> يمكن الرجوع من هاتف آخر.
edit-seat-away = تسجيل المغادرة، وفك الثنائي
edit-seat-remove = إزالة من الغرفة
edit-seat-remove-listed-help =
    يبقى العمل بهذا الاسم. إن كان السبب هو الضغط على اسم خاطئ، فالحل ليس الإزالة بل «هذا المقعد يخص…».

identify-summary = هذا المقعد يخص…
identify-help = تنتقل مع المقعد إجاباته ومبارياته.
identify-help-listed =
    هل حدث ضغط على اسم خاطئ؟ يرجى تحديد الاسم الصحيح. تنتقل إليه الإجابات والمباريات، ويعود اسم
    <b>{ $name }</b> متاحًا لمن يحمله.
identify-listed = اسم من قائمة الفصل
identify-listed-button = هذا هو الاسم الصحيح
identify-unlisted = شخص ليس في القائمة
identify-unlisted-button = هذا هو الشخص
identify-swapped = تبادل في الأسماء بالخطأ مع هذا الطالب
identify-swapped-button = تبديل الاسمين
identify-same = شخص له مقعد آخر
identify-same-help = يُدمج المقعدان في ذلك المقعد. لا يمكن التراجع عن هذا.
identify-same-button = دمج المقعدين
identify-choose = اختيار…

erase-seat = محو الاسم والكتابات

edit-team-title = الفريق
edit-team-name = الاسم
edit-team-reinstate = إرجاع هذا الفريق
edit-team-withdraw = تسجيل انسحاب هذا الفريق
edit-team-would-give-walkover = تبقى نتائجه حتى الآن، ويتأهل خصمه التالي دون لعب.
edit-team-would-be-struck-out = ما زالت أمامه مباريات، فلن تُحسب أي من مبارياته لأحد.
edit-team-would-need-stand-in = سيواجه الكمبيوترَ أفضلُ الفرق الأخرى بدلًا منه.
edit-team-would-change-nothing = لعب كل مبارياته ضد الفرق الأخرى، فتبقى كل النتائج. ولن يلعب بعد الآن.
edit-team-struck-out = انسحب وأمامه مباريات، فلا تُحسب أي من مبارياته لأحد.
edit-team-still-champion = انسحب بعد آخر مبارياته، فما زال هو البطل.
edit-team-results-stand = المباريات التي أكملها ما زالت محسوبة.
edit-team-students-watch = ما زال يمكن لطلابه المشاهدة والإجابة.

answers-heading = ما كتبوه
answers-none = لا شيء بعد. تظهر هنا القواعد والشروح والألعاب المخترعة.
answers-rule = قاعدة الجزء { $part }
answers-explanation = شرح · الاسم والمجموعة مخفيان
answers-invention = لعبة مخترعة
answers-rewritten = تغيّر النص بعد قراءتك له، وهو الآن:
answers-left-out = هذا الشرح خارج النتائج، فلا يحتاج إلى تقييم.
answers-predicts-first = التوقع هو فوز الطرف الأول:
answers-predicts-second = التوقع هو فوز الطرف الثاني:
answers-sound = سليم
answers-not-sound = غير سليم
answers-show = عرض دون الاسم
answers-hide = إخفاء من شاشة العرض
answers-play = اللعب بها مع الفصل

reseating-when = هل انتقل هذا الكمبيوتر إلى نقطة اتصال أو شبكة واي فاي أخرى؟
reseating-start = السماح للطلاب باسترجاع مقاعدهم بالاسم
reseating-heading = استرجاع المقاعد
reseating-open = حتى { $time }، يمكن للطلاب مسح الرمز من شاشة العرض من جديد، والضغط على أسمائهم.
reseating-on-offer =
    { $count ->
        [0] لا ينقص أحد.
       *[other] من لم يرجعوا بعد: { $count }.
    }
reseating-time-is-up = انتهى الوقت. يمكن لمن لم يرجعوا استخدام رمز المقعد، أو طلب الدخول منك.
reseating-undo = تراجع: هذا ليس هاتف { $name }
reseating-close = تم
reseating-record-undone = تسجيل خروج هاتف اختير عليه اسم { $name }
