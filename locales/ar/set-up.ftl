### The pages on which a teacher chooses what a class will play.

set-up-title = الإعداد
set-up-heading = إعداد غرفة
set-up-next-heading = لعب شيء آخر
set-up-lessons = الدروس
set-up-choose-game = اختيار لعبة، أو <a>اختراع واحدة</a>
set-up-choose-games = اختيار الألعاب، أو <a>اختراع واحدة</a>
set-up-games = الألعاب
picker-more = ألعاب أخرى ({ $count })
picker-warm-ups = للإحماء
picker-classic-nim = نيم الأصلية
picker-twists = بفكرة مختلفة
picker-invented = من اختراع طلابك
picker-order = بهذا الترتيب
picker-earlier = تقديم<span class="unseen"> { $board }</span>
set-up-open-room = فتح الغرفة
set-up-stops-games = ما زالت هناك مباريات جارية، وبدء هذا يوقفها.
set-up-same-teams = البدء بالفرق نفسها
set-up-same-students = البدء بالطلاب أنفسهم

set-up-room-title = العنوان
set-up-room-title-example = رياضيات الثالث الإعدادي
set-up-prize = جائزة الفوز في المواجهة الختامية
set-up-prize-example = يوم بلا واجب
set-up-teams = عدد الفرق
set-up-class-list = الفصل
set-up-groups-are-teams = لهذا الفصل فرقه الخاصة، وعددها { $groups }.
set-up-no-class-list = بلا فصل: يكتب الطلاب أسماءهم
set-up-nicknames = إعطاء الطلاب ألقابًا بدل سؤالهم عن أسمائهم

set-up-format = النظام
set-up-knockout = خروج المغلوب
set-up-round-robin = دوري: كل فريق يواجه كل الفرق
set-up-together = الغرفة كلها معًا: يصوّت الجميع في مباراة واحدة
set-up-together-length = لقاعة محاضرات، أو لوقت فراغ قصير. المدة التقريبية بالدقائق: { $minutes }.
set-up-big-class = عدد طلاب الفصل { $students }، فيمكنك تجربة «الغرفة كلها معًا».
set-up-huddle = تشاور قبل القرعة، وتشاور قصير بين الجولات
set-up-friendlies = في خروج المغلوب، تلعب الفرق غير المشاركة في الجولة مباراة ودية
set-up-length =
    المباريات: { $games }، والجولات: { $rounds }، ثم «مواجهة الكمبيوتر». نحو { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
set-up-team-range = عدد الفرق من 2 إلى { $most }.
set-up-work-out-length = حساب المدة
set-up-more-options = خيارات أخرى
set-up-no-huddle = بلا تشاور
set-up-huddle-minutes =
    { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
set-up-final-board = اللعبة ضد الكمبيوتر
set-up-same-board = اللعبة نفسها
set-up-final-board-note =
    يختار البطل من يبدأ، فالفوز على الكمبيوتر ممكن دائمًا. أما مع الجوكر أو البلاطات، فالخسارة ممكنة حتى دون أخطاء.
set-up-fresh-starts =
    بدء كل جولة بأكوام مختلفة
    <small class="soft">(كي لا ينفع تقليد مباراة سابقة)</small>

set-up-print-link = طباعة الألعاب ودفتر المباريات، للعب بالقلم

set-up-design = الاختلاف بين المجموعتين
set-up-design-hint = تحصل إحدى المجموعتين على تلميح
set-up-design-order =
    تلعب مجموعة «لعبة الستة» قبل «العد حتى 21»، والأخرى بعدها
    <small class="soft">(هاتان اللعبتان دائمًا)</small>
set-up-edit-hint = تعديل التلميح (بعيدًا عن شاشة العرض)
set-up-hint = التلميح
set-up-games-each = المباريات لكل شخص
set-up-thinking-seconds = ثواني التفكير

boards-title = اختراع لعبة
boards-heading = اختراع لعبة
boards-piles = الأكوام
boards-piles-help = مثل 21، أو <bdi dir="ltr">3 5 7</bdi>. حتى 20 كومة، في كل منها حتى 1000.
boards-take = ما يؤخذ في الحركة
take-word-any = حر
take-word-double = ضعف
boards-take-help =
    <bdi dir="ltr">1-3</bdi>، أو <bdi dir="ltr">1,3,4</bdi>، أو «حر» (أي عدد)، أو «ضعف» (حتى ضعف الحركة السابقة).
boards-look = الشكل
boards-look-any = ما يناسب اللعبة
boards-look-coins = عملات
boards-look-stones = أحجار
boards-look-sticks = أعواد
boards-look-counting = عد تصاعدي (كومة واحدة، حتى 120)
boards-look-queen = ملكة (كومتان حتى 11، والأخذ بالتساوي)
boards-other-look =
    { $piece ->
        [queen] اختيارك في «الشكل» لا يناسب هذه اللعبة، فتظهر على شكل ملكة.
       *[other] اختيارك في «الشكل» لا يناسب هذه اللعبة، فتظهر على شكل { several-pieces }.
    }
boards-add-luck = إضافة الحظ (لكومة واحدة فقط)
boards-luck = نوع الحظ
boards-luck-none = بلا حظ
boards-luck-jokers = جوكر بين الأوراق
boards-luck-tiles = بلاطات المفاجآت
boards-jokers = عدد أوراق الجوكر
boards-tile-colours = ألوان البلاطات
boards-tile-colours-example = RGBY… أو لا شيء
boards-preview = معاينة
boards-name = الاسم
boards-save = حفظ هذه اللعبة
boards-who-wins = من يفوز؟ (بعيدًا عن شاشة العرض)
boards-saved = ألعابك
boards-none-saved = تظهر ألعابك المحفوظة هنا، ومع بقية الألعاب عند إعداد غرفة.
boards-play = اللعب بها
boards-delete = حذف

paper-title = اللعب بالقلم
paper-heading = الثنائيات على الورق
paper-about = صفحة لكل جزء، ثم مفتاح الحل في صفحة وحده. يُطبع المفتاح، لكنه لا يظهر هنا.
paper-print = طباعة
paper-instructions = نشطب الأحجار بالدور. { $rules } نتبادل البداية بعد كل مباراة.
paper-names = الأسماء:
paper-board = اللعبة
paper-who-started = من بدأ
paper-who-won = من فاز
paper-turns = ما وجده الطرف الفائز وما تركه، دورًا بعد دور
paper-our-rule = قاعدتنا، في خطوات:
paper-key = مفتاح الحل، للمعلم
paper-key-board = { $piles }.

set-up-computer = ما مستوى الكمبيوتر؟
set-up-computer-beginner = <b>مبتدئ</b>: يخمن إلى أن يمكنه الفوز بحركة واحدة. للصغار.
set-up-computer-learner = <b>متوسط</b>: يحسب حركتين من حركاته مقدمًا.
set-up-computer-perfect = <b>لا يخطئ</b>: لا تهزمه إلا الخطة.
