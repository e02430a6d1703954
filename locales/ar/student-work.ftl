### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = بكلماتك
write-rule-heading = ما قاعدتك للجزء { $part }؟
write-rule-label = نكتبها في خطوات يسهل على أصحابك اتباعها.
write-strategy-heading = كيف حاولت الفوز؟
write-strategy-label = نريد شرحًا يساعد أصحابك على اللعب مثلك.
write-limit = أقصى عدد للحروف: { $count }.
write-teacher-reads = سيصل كلامك إلى المعلم.
write-teacher-may-show = سيصل كلامك إلى المعلم، وقد يُعرض دون اسمك.
write-send = إرسال
write-not-now = ليس الآن

invent-heading = اختراع لعبة
invent-piles-label = العملات في كل كومة
invent-piles-help =
    مثل 10، أو <bdi dir="ltr">3 5 7</bdi>. أقصى عدد للأكوام { $piles }، وللعملات في الكومة { $coins }.
invent-take-label = كم يمكن أن نأخذ؟
invent-take-help = مثل <bdi dir="ltr">1-2</bdi>، أو <bdi dir="ltr">1,3,4</bdi>، أو «حر»، أو «ضعف».
invent-next = التالي
invent-predict-heading = من يفوز في لعبتك؟
invent-predict-label = من يفوز مع أفضل لعب
invent-first-wins = <b>الأول</b><small>هو الطرف الفائز</small>
invent-second-wins = <b>الثاني</b><small>هو الطرف الفائز</small>
invent-why-label = ما السبب في رأيك؟
invent-play = ألعب ضد الكمبيوتر لأعرف
invent-change = أغيّر اللعبة
invent-back = أرجع إلى ألعابي

sheet-title = دفتري
sheet-heading = دفتر مبارياتك
sheet-back = أرجع إلى المباراة
sheet-about-numbers = نحفظ هنا أعداد كل مباراة فزت بها.
sheet-about-partner = عند فوز من يلعب معك، يمكنك النظر في الدفتر الآخر.
sheet-about-computer = عند فوز الكمبيوتر، تظهر لك أعداده هو.
sheet-you-started = البداية لك.
sheet-they-started = البداية من نصيب { $opponent }.
sheet-you-won = <b>الفوز لك.</b>
sheet-they-won = <b>الفوز من نصيب { $opponent }.</b>
sheet-faced = قبل حركتك
sheet-left = بعد حركتك
sheet-computer-faced = قبل حركته
sheet-computer-left = بعد حركته
sheet-first-wins = مع أفضل لعب، يفوز من يلعب <b>أولًا</b>.
sheet-second-wins = مع أفضل لعب، يفوز من يلعب <b>ثانيًا</b>.
sheet-your-chance = هنا كانت الفرصة معك.
sheet-their-chance = هنا كانت الفرصة مع { opponent-within }.
sheet-right-order = اخترت الطرف الذي يمكنه الفوز.
sheet-wrong-order = أول خطأ كان اختيار الطرف الآخر.
sheet-your-mistake = أول خطأ كان عند { $piles }، حين أخذت { $move }.
sheet-their-mistake = أول خطأ كان عند { $piles }، في حركة { opponent-within }: أخذ { $move }.
sheet-better = كان الفوز مضمونًا بأخذ { $moves }.
sheet-no-mistake = لم يخطئ أحد.
sheet-winning-rule = القاعدة التي تفوز دائمًا
sheet-own-rule = قاعدتك أنت
sheet-write-rule = أكتب قاعدتي للجزء { $part }
sheet-change-rule = أغيّر قاعدتي للجزء { $part }


own-review-title = صفحتي
own-review-heading = مبارياتي خطوة بخطوة
own-review-nothing-yet = ستظهر صفحتك هنا بعد عرض الحل على الفصل.
own-review-game = { $round } · { $board }
own-review-won = فزت على { opponent-within }
own-review-lost = خسرت أمام { opponent-within }
own-review-stopped = مباراة متوقفة، ضد { opponent-within }
own-review-former-team = لعبت هذه المباراة مع فريق { $team }.
own-review-awarded = الفوز هنا بقرار من المعلم.
own-review-watched = مباراة شاهدتها
own-review-back = أرجع إلى الدرس

take-home-found-it = وجدت الخطة بنفسك!
take-home-has-it = أتقنت الخطة الآن.
take-home-how-to-win = هذه طريقة الفوز.
take-home-finish-check = عليك إكمال أسئلتك أولًا. بعدها تظهر صفحتك هنا.
take-home-after-debrief = ما زال فصلك يناقش اللعبة. بعدها تظهر صفحتك هنا.
take-home-before = قبل الشرح
take-home-check = في أوضاع جديدة
take-home-later = في المباريات بعد الشرح
take-home-name = التفكير في اللعبة من نهايتها إلى بدايتها اسمه <b>الاستقراء العكسي</b>.
take-home-retry =
    { $count ->
        [zero] أعيد أصعب حركاتي
        [one] أعيد أصعب حركة
        [two] أعيد أصعب حركتين
        [few] أعيد أصعب { $count } حركات
        [many] أعيد أصعب { $count } حركة
       *[other] أعيد أصعب { $count } حركة
    }
take-home-you-said =
    { $move-kind ->
        [first] إجابتك: اللعب أولًا.
        [second] إجابتك: اللعب ثانيًا.
        [count] إجابتك: زيادة { $move }.
        [draw] إجابتك: سحب { $move }.
        [queen] إجابتك: التحرك { $move }.
       *[take] إجابتك: أخذ { $move }.
    }
take-home-show-answer = الحل وسببه
take-home-answer = <b>{ $label }.</b>
take-home-save = حفظ الصفحة أو طباعتها

retry-last-time = إجابتك السابقة: { $move }
retry-invitation = لنحاول مرة أخرى.
retry-order-question = أولًا أم ثانيًا؟
retry-right = نعم! الإجابة الصحيحة: { $label }.
retry-wrong-with-answer = ليست هذه. الإجابة الصحيحة: { $move }.
retry-next = أجرب التالية
retry-all-games = أرجع إلى صفحتي
