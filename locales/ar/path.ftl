lesson-path = الطريق
world-coins = مرج العملات
world-rules = قواعد أخرى
world-mirrors = المرايا
world-queen = الملكة
world-piles = أكوام كثيرة
path-who-is-playing = من يلعب؟
path-star-count =
    { $stars ->
        [zero] بلا نجوم
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
path-stars-of = النجوم: { $earned } من { $most }
path-play = ألعب: { $level }
path-puzzles = ألغاز
path-map-of = خريطة لعبة { $board }
path-any-game = ألعب أي لعبة، أو مع شخص معي
path-stays-here = نجومك تبقى على هذا الجهاز.
path-back = → المستويات
path-back-to-homework = العودة إلى واجبي

path-star-game = مباراة النجمة { $number } من { $games }
path-puzzle-number = اللغز { $number } من { $puzzles }
path-who-starts = الاختيار لك. أولًا أم ثانيًا؟
path-your-start =
    { $piece ->
        [queen] البداية لك. هيا نضغط على مربع.
        [stones] البداية لك. هيا نضغط على الأحجار.
        [sticks] البداية لك. هيا نضغط على الأعواد.
       *[coins] البداية لك. هيا نضغط على العملات.
    }
path-my-move =
    { $move-kind ->
        [queen] أنا تحركت { $move }.
       *[take] أنا أخذت { $move }.
    }
path-find-the-move = ما الحركة التي تهزمني؟
path-right-answer = نعم! الآن لا أستطيع الفوز.
path-wrong-answer = الآن أستطيع الفوز.
path-round-won = هذه المباراة لك!
path-i-won = الفوز لي هذه المرة.
path-offer-hint = ما رأيك في تلميح؟
path-it-turned-here = هنا كان يمكنك الفوز. هيا نجرب حركة أخرى.
path-rewind = أين ضاع الفوز؟
path-try-again = مرة أخرى
path-go-on = التالي
path-hint = تلميح

path-hint-at-once = يمكنك الفوز بحركة واحدة.
path-hint-can-win = هناك طريقة لهزيمتي كل مرة.
path-hint-can-win-choosing = يمكنك هزيمتي كل مرة، إذا أحسنت اختيار من يبدأ.
path-hint-lost-at = خسرت عندما بقي لك { $place }. هل يمكنك ترك { $place } <b>لي أنا</b>؟
path-hint-leave = لا أستطيع الفوز من { $place }. هل يمكنك ترك ذلك لي؟
path-hint-smaller = هيا نجرب لعبة أصغر أولًا: <a>{ $level }</a>.
path-hint-gold = الذهبي: { $places }. من يأتي دوره عنده يخسر.
path-hint-map = هيا نحدد المزيد على خريطة
path-hint-too-late = من هنا أستطيع الفوز. هيا نتراجع ونبحث عن طريق آخر.
path-hint-picture = سري في الصورة بالأسفل.

path-beat-tortoise = فزت على السلحفاة!
path-beat-fox = فزت على الثعلب!
path-beat-butterfly = فزت على الفراشة!
path-beat-dragon = فزت على التنين!
path-beat-robot = فزت على الروبوت!
path-puzzles-solved = حللت كل الألغاز!
path-star-won = ثلاث مباريات جديدة، وفزت بها كلها!
path-picture-opening = حركتك الأولى: أخذ { $amount }.
path-picture-then-rounds =
    { $times ->
        [zero] بعدها أخذنا <b>{ $sum } معًا</b>.
        [one] بعدها أخذنا <b>{ $sum } معًا</b>.
        [two] بعدها أخذنا <b>{ $sum } معًا</b>، مرتين.
        [few] بعدها أخذنا <b>{ $sum } معًا</b>، { $times } مرات.
        [many] بعدها أخذنا <b>{ $sum } معًا</b>، { $times } مرة.
       *[other] بعدها أخذنا <b>{ $sum } معًا</b>، { $times } مرة.
    }
path-picture-rounds =
    { $times ->
        [zero] أنا بدأت، وأخذنا <b>{ $sum } معًا</b>.
        [one] أنا بدأت، وأخذنا <b>{ $sum } معًا</b>.
        [two] أنا بدأت، وأخذنا <b>{ $sum } معًا</b>، مرتين.
        [few] أنا بدأت، وأخذنا <b>{ $sum } معًا</b>، { $times } مرات.
        [many] أنا بدأت، وأخذنا <b>{ $sum } معًا</b>، { $times } مرة.
       *[other] أنا بدأت، وأخذنا <b>{ $sum } معًا</b>، { $times } مرة.
    }
path-picture-last-coin = فبقيت الأخيرة لي.
path-picture-groups = تركت لي مجموعات كاملة، والعملة الأخيرة.
path-picture-gold = تركت لي الأعداد الذهبية. لا أستطيع الفوز من أي منها.
path-picture-squares = تركتني على مربعات ذهبية. إنها آمنة لك.
path-picture-mirror = تركت لي صفوفًا متساوية، فأمكنك تقليد حركاتي.
path-picture-columns = تركت لي أكوامًا فيها لكل مجموعة من 1 أو 2 أو 4 أو 8 مجموعة مثلها.
path-picture-other-way = هذا ما تركته لي. هل يمكنك الفوز أيضًا بجعل الصفوف متساوية؟
path-for-grown-up = للكبار
path-ask-size = يمكنك السؤال: «إذا كان العدد { $size }، فهل نلعب أولًا؟ لماذا؟»
path-ask-mirror = يمكنك السؤال: «مع صفين في كل منهما 20، هل نلعب أولًا؟ لماذا؟»
path-ask-queen = يمكنك السؤال: «ما المربع الآمن التالي؟ وكيف عرفت؟»
path-ask-piles = يمكنك السؤال: «مع أكوام من 1 و4 و5، هل نلعب أولًا؟ لماذا؟»
path-next = التالي: { $level }
path-play-again = اللعب من جديد
path-again-unhelped = مرة أخرى، بلا مساعدة
path-try-for-star = ألعب من أجل النجمة الأخيرة

path-all-passed = اجتزت كل المستويات. هل يمكنك جمع كل النجوم؟
path-check-is-next = اجتزت كل المستويات. والآن هيا نرى ما تعلمته، بلا تلميحات.
path-check-not-yet = ليس بعد. يمكنك إعادة بعض المستويات، أو سؤال المعلم.
cap-path-acts = بلغت حركاتك في الطريق أقصى عدد يحفظه النشاط الواحد: { $most }.

about-path =
    يتقدم الطلاب في ألعاب صغيرة، كلٌّ بسرعته، مع تلميحات وصور. يعلّم الطريق خطة الفوز، فيرجى استخدامه بعد المسابقة
    لا قبلها.
set-up-world = العالم
set-up-world-levels = { $world } (المستويات: { $levels })
set-up-try-path = تجربة المستويات بنفسك
homework-set-path = اجتياز مستويات الطريق، وفيه تلميحات
homework-no-path = بلا مستويات
homework-goal-path = اجتياز المستويات: { $world }
homework-open-path = فتح
room-path-finished = من أنهوا الطريق: { $finished } من { $students }.
room-path-stuck-count = من تعثروا: { $students }.
room-path-help = المستوى الحالي لكل طالب. التعثر يعني ثلاث خسارات فيه، أو دقيقتين بلا حركة.
room-path-stuck-on = تعثر عند { $level }
room-path-starts-at = البداية عند { $level }
room-path-detail = تم اجتياز: { $passed } من { $levels } · الخسارات: { $losses } · التلميحات: { $hints }
room-path-all-passed = تم اجتياز كل المستويات
room-path-passed-check = تم اجتياز الاختبار
room-path-failed-check = لم يتم اجتياز الاختبار
projector-path-instructions = انضموا من هواتفكم. ستلعبون ألعابًا صغيرة، واحدة بعد أخرى، وتجمعون النجوم.
projector-path-stars =
    { $stars ->
        [zero] ليس لدينا نجوم بعد
        [one] لدينا نجمة واحدة
        [two] لدينا نجمتان
        [few] لدينا { $stars } نجوم
        [many] لدينا { $stars } نجمة
       *[other] لدينا { $stars } نجمة
    }
projector-path-key = تحت كل مستوى: عدد من اجتازوه منا.
