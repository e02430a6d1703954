### Why something was refused or went wrong. Each says what happened, and what to do.

problem-heading = لم ينجح ذلك
problem-heading-free-play = اللعب ضد الكمبيوتر مغلق
problem-sign-in-link = عندي كلمة مرور
problem-back-to-dashboard = رجوع إلى الصفحة الرئيسية
problem-back-to-start = إلى البداية

refusal-no-such-room = لا توجد غرفة بهذا الرمز. لنتأكد من الحروف الخمسة على الشاشة الكبيرة.
refusal-no-such-team = هذا الفريق ليس في الغرفة. يمكنك اختيار فريق من القائمة.
refusal-no-such-seat = لا أحد في الغرفة بهذا الاسم. يمكنك التأكد من حروفه، أو الانضمام باسم جديد.
refusal-no-such-game = هذه المباراة ليست في الغرفة.
refusal-seat-removed = أُزيل هذا المقعد بقرار من المعلم. يمكنك الانضمام من جديد.
refusal-room-locked = هذه الغرفة مقفلة. يمكنك طلب فتحها من المعلم.
refusal-card-needed = هذا يحتاج إلى بطاقتك. إن لم تكن معك، يمكنك طلبها من المعلم.
refusal-anothers-name =
    هذا الاسم في قائمة الفصل. إن كان المقعد لهذا الشخص، فيرجى استخدام «هذا المقعد يخص…» بدلًا من ذلك.
refusal-room-full = هذه الغرفة ممتلئة. يمكنك طلب غرفة أخرى من المعلم.
refusal-blank-words = نحتاج منك إلى بضع كلمات أولًا.
refusal-blank-name = نحتاج إلى اسم. يكفي حرف واحد.
refusal-long-name = الاسم طويل جدًا. أقصى عدد للحروف: { $most }.
refusal-long-title = العنوان طويل جدًا. أقصى عدد للحروف: { $most }.
refusal-long-prize = وصف الجائزة طويل جدًا. أقصى عدد للحروف: { $most }.
refusal-long-hint = التلميح طويل جدًا. أقصى عدد للحروف: { $most }.
refusal-hint-is-false =
    يقول التلميح إن هناك خطة تفوز دائمًا، وهذا غير صحيح لأن في هذه اللعبة حظًا. يرجى اختيار لعبة أخرى، أو تعديل التلميح.
refusal-long-note = الملاحظة طويلة جدًا. أقصى عدد للحروف: { $most }.
refusal-long-answer = الإجابة طويلة جدًا. أقصى عدد للحروف: { $most }.
refusal-second-team = هذا الهاتف مع أحد الفرق بالفعل. يمكنك الانضمام إلى ذلك الفريق، أو سؤال المعلم.
refusal-different-students = لعب هذان المقعدان أحدهما ضد الآخر، فليسا لشخص واحد.
refusal-name-taken = هذا الاسم لشخص آخر هنا. يمكنك إضافة حرف أو رقم ليصبح خاصًا بك.
refusal-listed-name-taken = ضغط شخص على هذا الاسم قبلك. إن كان اسمك، فعليك إخبار المعلم.
refusal-own-name = هذا اسمك أنت. نحتاج إلى اسم من يلعب معك.
refusal-team-name-taken = هذا الاسم لفريق آخر. يرجى اختيار اسم مختلف.
refusal-seat-not-on-offer = لا يمكن استرجاع هذا المقعد بضغطة. يمكنك استخدام رمز مقعدك، أو سؤال المعلم.
refusal-wrong-seat-code = هذا ليس رمز المقعد لهذا الاسم. يمكنك المحاولة من جديد، أو طلب الدخول من المعلم.
refusal-team-count = عدد الفرق في هذا النظام من 2 إلى { $most }.
refusal-seconds = مدة المؤقت بالثواني من { $least } إلى { $most }.
refusal-too-few-teams =
    تحتاج القرعة إلى فريقين فيهما طلاب. يمكنك انتظار انضمام آخرين، أو إبقاء الفرق الفارغة وإدخال حركاتها بنفسك.
refusal-board-count = يرجى اختيار عدد من الألعاب من 1 إلى { $most }.
refusal-game-count = عدد مباريات كل شخص في اللعبة الواحدة من 1 إلى { $most }.
cap-own-games = لعبت كل مبارياتك هنا، وعددها { $most }. يمكنك طلب نشاط جديد من المعلم.
cap-inventions = اخترعت كل ألعابك هنا، وعددها { $most }. يمكنك لعب إحدى الألعاب الأخرى.
cap-drafts = أقصى عدد لمرات تغيير إجابتك: { $most }. آخر إجابة لك عند المعلم.
cap-departures = أقصى عدد لمرات ترك من يلعب معك: { $most }. يمكنك طلب المساعدة من المعلم.
cap-seats-in-a-browser = أقصى عدد للطلاب على جهاز واحد: { $most }. يمكنك استخدام جهاز آخر.
cap-checks = أقصى عدد للاختبارات في الغرفة: { $most }. يرجى فتح غرفة جديدة للاختبار التالي.
cap-activities = أقصى عدد للأنشطة في الغرفة: { $most }. يرجى فتح غرفة جديدة للنشاط التالي.
cap-rooms = أقصى عدد لغرفك: { $most }. يرجى تصدير غرفة قديمة وحذفها، ثم المحاولة من جديد.
cap-students = أقصى عدد للطلاب في الفصل: { $most }. يرجى إنشاء فصل ثانٍ للباقين.
cap-saved = أقصى عدد يمكنك حفظه من هذه: { $most }. يرجى حذف ما لم يعد يلزمك، ثم المحاولة من جديد.
refusal-invention-too-big = أقصى عدد للأكوام في لعبتك { $piles }، وللعملات في الكومة { $coins }.
refusal-invention-too-hard = بهذه القواعد يحتاج الكمبيوتر إلى وقت طويل جدًا. يمكنك تصغير الأكوام أو تقليل عددها.
refusal-no-goal = يرجى اختيار مهمة واحدة لهم على الأقل.
refusal-no-such-pair-code = لا أحد غيرك معه هذا الرقم. نحتاج إلى الرقم الذي على هاتف من يلعب معك.
refusal-already-paired = أحدكما في ثنائي آخر.
refusal-partner-busy = من يلعب معك في مباراة لم تنتهِ بعد.
refusal-partner-here = هاتف من يلعب معك ما زال متصلًا. يمكنك الانتظار دقيقة، أو سؤال المعلم.
refusal-rewritten = تغيّر نص هذه الإجابة. يرجى قراءة النص الجديد، ثم الاختيار من جديد.
refusal-held = ننتظر إذن المعلم لبدء الجزء التالي.
refusal-not-now = لا يمكن فعل ذلك الآن. ربما تم من قبل.
refusal-activity-ended = انتهى هذا النشاط بقرار من المعلم.
refusal-not-begun = ننتظر إذن المعلم للبدء.
refusal-already-begun = بدأت المباريات، فلا تغيير للشريك الآن.
refusal-not-in-this-activity = هذا ليس جزءًا مما يفعله الفصل الآن.
refusal-no-such-board = هذه اللعبة ليست من ألعاب هذا النشاط.
refusal-earlier-board-first = عليك لعب الألعاب السابقة أولًا.
refusal-no-games-left = لعبت كل مبارياتك.
refusal-still-thinking = ما زلنا في وقت التفكير. ستبدأ مباراتك وحدها.
refusal-game-first = عليك إكمال مباراتك أولًا.
refusal-check-first = عليك إكمال الاختبار أولًا.
refusal-already-passed = نجحت في الاختبار من قبل.
refusal-no-tries-left = انتهت المحاولات. عليك إخبار المعلم.
refusal-away = أنت خارج اللعب الآن. عليك العودة أولًا.
refusal-no-partner = لا أحد يلعب معك الآن.
refusal-nothing-to-check = ليس في هذه اللعبة ما يصلح لاختبار: إما أن للحظ نصيبًا فيها، وإما أنه لا حركة أفضل من غيرها.
refusal-games-running = يرجى الانتظار حتى تنتهي المباريات، أو نقل الطلاب اسمًا بعد اسم.
refusal-paused = المباراة متوقفة مؤقتًا بقرار من المعلم. يمكنك المحاولة عندما يعود اللعب.
refusal-not-your-game = هذه ليست مباراتك.
refusal-not-your-turn = هذا ليس دورك.
refusal-stale = انتهى ذلك الدور. لننظر إلى المباراة كما هي الآن.
refusal-order-first = يجب أولًا أن يختار أحد الطرفين من يبدأ.
refusal-captain-plays = هذه الحركة لمن معه القيادة، بعد أن يقول الفريق رأيه.
refusal-already-answered = وصلت إجابتك في هذا الدور من قبل.
refusal-nothing-to-undo = لم تُلعب أي حركة في هذه المباراة بعد.
refusal-team-withdrawn = أحد الفريقين انسحب. يرجى إرجاعه أولًا.
refusal-votes-decide = هذه الحركة تُحسم بالتصويت. نرسل صوتنا، ثم ننتظر الآخرين.
refusal-friendly-is-over = المباراة الودية لا تحسم شيئًا، فلا تُصحَّح بعد انتهائها.
refusal-rematch-has-begun = لعب الفصل مرة أخرى بعدها. يمكن تصحيح آخر مباراة له فقط.
refusal-no-huddle = يكتب الفريق خطته في وقت التشاور، وهذا التشاور لم يُعقد.
refusal-changed-teams = أنت الآن في فريق آخر. يمكنك الحفظ مرة أخرى لتكون هذه خطته.
refusal-last-team = هذا آخر فريق باقٍ. للتوقف، يمكنك إنهاء البطولة مبكرًا.
refusal-unconfirmed = يحتاج هذا إلى تأكيد، لأنه يستبعد مباريات أخرى عددها { $games }.
refusal-solver-missing = الكمبيوتر غير جاهز بعد.

illegal-wrong-shape = تحتاج الحركة إلى عدد واحد لكل كومة.
illegal-nothing = لنختر أولًا ما نأخذه.
illegal-unequal = لا يمكنك أخذ أعداد مختلفة من أكوام مختلفة.
illegal-several-piles = يمكنك الأخذ من كومة واحدة فقط كل مرة.
illegal-amount = القواعد لا تسمح بأخذ هذا العدد. يمكنك اختيار عدد آخر.
illegal-wrong-deal = هذه ليست أوراق هذه المباراة.
illegal-not-enough = الباقي لا يكفي. يمكنك اختيار عدد أقل.

flaw-no-piles = تحتاج اللعبة إلى كومة على الأقل، مثل 21 أو <bdi dir="ltr">3, 5, 7</bdi>.
flaw-unreadable-pile =
    «{ $typed }» ليس حجم كومة. المطلوب أعداد صحيحة حتى { $most }، مثل <bdi dir="ltr">3, 5, 7</bdi>.
flaw-too-many-piles = عدد الأكوام هنا { $piles }، وأقصى عدد في اللعبة { $most }.
flaw-pile-size = كومة من { $size } لا تصلح. حجم الكومة من 0 إلى { $most }.
flaw-unreadable-take =
    «{ $typed }» لا يبين ما يمكن أخذه. يمكنك كتابة <bdi dir="ltr">1-3</bdi>، أو <bdi dir="ltr">1,3,4</bdi>،
    أو «حر»، أو «ضعف».
flaw-take-size = أخذ { $amount } لا يصلح. يجب أن يكون كل عدد من 1 إلى { $most }.
flaw-backward-range =
    المدى <bdi dir="ltr">{ $high }-{ $low }</bdi> معكوس. الصحيح <bdi dir="ltr">{ $low }-{ $high }</bdi>.
flaw-too-many-equal-piles = للأخذ من عدة أكوام معًا، أقصى عدد للأكوام { $most }، وليس { $piles }.
flaw-table-too-big =
    تُحل هذه القواعد بجدول لا يزيد عدد أوضاعه على { $most }، وهذه اللعبة تحتاج إلى أكثر. ستصلح إذا لم تزد أي
    كومة على { $fits }، أو بأكوام أقل.
flaw-chance-rules = يحتاج الجوكر وبلاطات المفاجآت إلى كومة واحدة فقط، ومدى للأخذ مثل <bdi dir="ltr">1-3</bdi>.
flaw-jokers-and-tiles = يمكن أن يكون في اللعبة جوكر أو بلاطات مفاجآت، لا الاثنان معًا.
flaw-too-many-cards = عدد الأوراق هنا { $cards }، وأقصى عدد في لعبة فيها جوكر { $most }.
flaw-jokers = عدد أوراق الجوكر ({ $jokers }) لا يصلح. أقصاه { $most }، ولا يزيد على عدد الأوراق.
flaw-tile-count = عدد البلاطات هنا { $tiles }، والصف يتسع لعدد من { $least } إلى { $most }.
flaw-tile-colour = «{ $typed }» ليس لون بلاطة. الحروف المتاحة: R وG وB وY.
flaw-row-length = حجم الكومة { $pile }، وعدد بلاطات الصف { $tiles }. يجب أن يتساويا.
flaw-symbols = تختبئ المفاجآت تحت البلاطات، واحدة تحت كل بلاطة. يجب ألا تقل البلاطات عن المفاجآت.
flaw-previous = الحركة السابقة كانت { $amount }، ويجب أن تكون من 1 إلى { $most }.
flaw-no-opening = لا توجد حركة أولى ممكنة في هذه اللعبة. يمكنك تكبير الأكوام أو تقليل ما يؤخذ.

roster-too-large = الملف أكبر من { $megabytes } ميجابايت. يرجى حفظ الأسماء وحدها، أو لصقها.
roster-unpacks-too-large = المصنف بعد فك ضغطه أكبر من { $megabytes } ميجابايت. يرجى حفظ الأسماء وحدها، أو لصقها.
roster-old-office-file =
    ملف Office هذا ليس مصنفًا، أو هو تالف. يرجى حفظه بصيغة <bdi dir="ltr">.xlsx</bdi> أو <bdi dir="ltr">.csv</bdi>، أو
    لصق الأسماء.
roster-password = هذا المصنف محمي بكلمة مرور. يرجى حفظ نسخة دونها، أو لصق الأسماء.
roster-pdf =
    هذا ملف PDF، ولا يمكن قراءته هنا. يرجى حفظه بصيغة <bdi dir="ltr">.xlsx</bdi> أو <bdi dir="ltr">.csv</bdi>،
    أو لصق الأسماء.
roster-not-text =
    هذا ليس ملفًا نصيًا ولا مصنفًا، فلا يمكن قراءته هنا. يرجى حفظه بصيغة <bdi dir="ltr">.xlsx</bdi> أو
    <bdi dir="ltr">.csv</bdi>، أو لصق الأسماء.
roster-formatted-document =
    هذه صفحة ويب أو مستند منسق، ولا يمكن قراءته هنا. يرجى حفظه بصيغة <bdi dir="ltr">.xlsx</bdi> أو
    <bdi dir="ltr">.csv</bdi>، أو لصق الأسماء.
roster-bad-workbook =
    المصنف تالف، أو ليس بصيغة <bdi dir="ltr">.xlsx</bdi> ولا <bdi dir="ltr">.ods</bdi>. يرجى حفظه من جديد بصيغة
    <bdi dir="ltr">.xlsx</bdi> أو <bdi dir="ltr">.csv</bdi>.
roster-too-long = أسماء القائمة أكثر من { $most }، أو أسطرها أكثر بكثير مما في فصل. يرجى تقسيمها.
roster-no-names = لم نجد أي أسماء. يرجى وضع كل اسم في سطر، أو تحت عنوان مثل «الاسم».

trouble-malformed = تعذر فهم الطلب: { $detail }
trouble-missing-field = تعذر فهم الطلب: ينقصه «{ $field }».
trouble-bad-field = تعذر فهم الطلب: «{ $typed }» لا يصلح في «{ $field }».
trouble-sign-in =
    هذه الصفحة للمعلم. لتسجيل الدخول، يرجى فتح الرابط الذي عرضه Last Coin، أو تشغيل Last Coin من جديد.
trouble-old-link =
    لم يعد رابط الدخول هذا يعمل. يرجى تشغيل Last Coin من جديد على جهازه، أو إظهار رمز جديد لهاتفك.
trouble-old-invitation = استُخدمت هذه الدعوة، أو انتهت مدتها. يمكنك الدخول بكلمة مرورك، أو طلب دعوة جديدة.
trouble-no-seat = هذا يحتاج إلى مقعد في الغرفة. عليك الانضمام أولًا.
trouble-signed-out = انتقل المقعد إلى هاتف آخر، فخرج هذا الهاتف من الغرفة. يمكنك استرجاعه من صفحة الانضمام.
trouble-cross-site = جاء هذا الطلب من موقع آخر، فرُفض.
trouble-not-found = لا يوجد شيء في هذا العنوان.
trouble-wrong-method = هذا العنوان لا يقبل هذا النوع من الطلبات.
trouble-too-large = هذا أكبر مما يقبله الخادم في طلب واحد.
trouble-not-saved = تعذر الحفظ، فلم يتغير شيء. يمكنك المحاولة من جديد. وإن تكرر ذلك، فقد يكون قرص جهاز المعلم ممتلئًا.
trouble-unreadable = تعذرت قراءة ذلك من قاعدة البيانات. السبب مذكور في النافذة التي يعمل فيها Last Coin.
trouble-busy = الغرفة مشغولة. يمكنك المحاولة بعد لحظة.
trouble-chosen-twice = لا يمكن اختيار { $name } لسطرين. لم يتغير شيء. يرجى اختيار سطر واحد فقط.
trouble-in-line = السطر { $line }: { $sentence }
trouble-wrong-card = لا توجد بطاقة بهذا الرمز. يمكنك التأكد من كل حرف، أو طلب بطاقة جديدة من المعلم.
trouble-due-in-the-past = مضى ذلك اليوم. يرجى اختيار اليوم أو يوم بعده.
trouble-no-board = يرجى تحديد لعبة واحدة على الأقل.
trouble-label-taken = هذا الاسم مستخدم. يرجى اختيار غيره، أو حذف القديم.
trouble-code-not-typed = هذا ليس رمز الغرفة، فلم يُحذف شيء.
trouble-strict-without-clock =
    لا ينتهي الوقت دون مؤقت. يرجى تحديد الثواني لكل دور، أو إلغاء خيار «عند انتهاء الوقت».
trouble-invented-piles = نكتب كل كومة عددًا صحيحًا لا يتجاوز { $most }، مثل <bdi dir="ltr">3, 5, 7</bdi>.
trouble-wrong-password =
    هناك خطأ في الاسم أو كلمة المرور. يمكنك المحاولة من جديد، أو طلب رابط جديد ممن يدير هذا الخادم.
trouble-short-password = طول كلمة المرور من 10 إلى 200 حرف. تكفي بضع كلمات متتالية.
trouble-owner-only = هذا متاح فقط لمن يدير هذا الخادم.
trouble-remote = هذا الهاتف جهاز تحكم، ولا يدير إلا دروس اليوم. يرجى استخدام الكمبيوتر الذي عرض الرمز.
trouble-too-fast = المحاولات كثيرة جدًا. يمكنك الانتظار دقيقة، أو سؤال المعلم.
trouble-too-slow = تأخر وصول الطلب كثيرًا. يمكنك المحاولة من جديد.
trouble-not-scrubbed =
    لم يختفِ ذلك بعد من ملفات قاعدة البيانات. يرجى إخلاء بعض مساحة القرص، وإغلاق أي برنامج آخر يفتحها.
    بعدها يكمل Last Coin العمل تلقائيًا.
trouble-not-exported = تعذر إنشاء الملف. قد يكون القرص ممتلئًا، والسبب مذكور في النافذة التي يعمل فيها Last Coin.
trouble-no-backup =
    تعذر إنشاء نسخة احتياطية. قد يكون القرص ممتلئًا، والسبب مذكور في النافذة التي يعمل فيها Last Coin.
trouble-bad-address = هذا ليس عنوانًا. يرجى كتابة عنوان مثل <bdi dir="ltr">192.168.1.20:8021</bdi>.
trouble-bad-months = يرجى كتابة عدد الأشهر من 1 إلى { $most }، أو ترك الخانة فارغة.
trouble-free-play-off = إنه معطل بقرار من المعلم.
trouble-free-play-paused =
    هناك فصل في مسابقة، وقد ينقل حركات الكمبيوتر من هنا. يُفتح اللعب بعد { $minutes ->
        [zero] لحظات
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    } إن توقفوا الآن.
trouble-internal = حدث خطأ في Last Coin. يمكنك المحاولة من جديد.
