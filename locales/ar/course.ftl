### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = الدروس
course-heading = ستة دروس، كل منها 45 دقيقة
course-heading-for = ستة دروس لفصل { $class }
course-numbered = { $number }. { $name }
course-open = فتح هذا الدرس
course-carry-on = متابعة هذا الدرس
course-notes = الملاحظات وورقة العمل
course-all-lessons = كل الدروس
course-all-taught = أنهيت الدرس الأخير
course-done = اكتمل: { $day }
course-next-time = في المرة القادمة: { $lesson }
course-own-heading = شيء آخر
course-own-about =
    يمكنك إجراء نشاط واحد على أي لعبة: بطولة، أو خرائط، أو روبوتات، أو الطريق، أو تدريب، أو دفتر الثنائيات، أو تجربة
    التلميح.
course-build-own = إعداد نشاطك الخاص
room-of-class = { $class } · { $subject }

course-the-game = اللعبة
course-how-to-play =
    يتناوب طرفان اللعب، ولا شيء مخفي. نسمي الوضع ذهبيًا إذا كان من يأتي دوره عنده يخسر أمام خصم لا يخطئ. فطريقة الفوز أن
    نترك للخصم وضعًا ذهبيًا.
course-timings = الدقائق
course-how-to-run =
    يرجى فتح الدرس وشاشة عرضه، ودعوة الطلاب إلى الانضمام. بعدها يكفي الضغط على أكبر زر كل مرة، أو استخدام جهاز التقليب.
    لا يحتاج هذا الدرس إلى درس سابق.
course-debrief = المناقشة
course-debrief-about = تستنتج الشرائح الحل مع الفصل، ثم تكشفه.
course-check = الاختبار
course-check-about = يجيب الطلاب فرديًا عن بضعة أسئلة، فيتضح من يعرف الخطة الآن.
course-ask = أسئلة للفصل
course-mistakes = أخطاء متوقعة
course-easier = أسهل
course-harder = أصعب
course-answer = عرض الإجابة
course-on-paper = على الورق
course-on-paper-about = لا تحتاج ورقة العمل إلى هواتف، وتصلح واجبًا أيضًا.
course-worksheet = ورقة العمل ومفتاح الحل
course-back-to-notes = → العودة إلى الملاحظات
course-set-homework = تكليف بهذا الواجب
course-homework-needs-class = للتكليف به كواجب، يرجى اختيار فصل في صفحة «الدروس».
course-homework-prove = اختراع لعبة، ورسم خريطتها، وبرهنة من يفوز بها

worksheet-about = صفحة للطلاب، ثم مفتاح الحل في صفحة مستقلة. يُطبع مفتاح الحل، لكنه لا يظهر هنا.
worksheet-play-heading = نلعب
worksheet-play = نلعب كل لعبة في ثنائيات، ونشطب بالقلم الرصاص.
worksheet-first-or-second = أولًا أم ثانيًا؟
worksheet-map-heading = نرسم الخريطة
worksheet-map =
    يكون الوضع ذهبيًا إذا كان من يأتي دوره عنده يخسر. نبدأ من نهاية اللعبة، ونرسم دائرة حول كل وضع ذهبي. لا يكون الوضع
    ذهبيًا إذا أمكن الوصول منه إلى وضع ذهبي بحركة واحدة.
worksheet-explain-heading = نشرح

course-minutes =
    { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
course-behind = التأخر عن الموعد: { course-minutes }. يمكنك الانتقال إلى ما يلي الآن، أو المتابعة في يوم آخر.
course-skip = التخطي إلى الخطوة التالية
step-open-lesson-step = الانتقال إلى الخطوة { $number }
room-recap = اللحظات التي ميّزتها بنجمة في المرة الماضية تظهر على شاشة العرض.
step-begin-step = بدء هذه الخطوة
interval-heading = حان وقت النقاش
recap-heading = في المرة الماضية
closing-heading = ما اكتشفناه

games-start-with = يمكنك البدء بمباراة <a>{ $game }</a>.
lead-key = كل عمود حركة، ويقع في جهة من يمكنه ضمان الفوز بعدها.
lead-spoken = { $player }: عدد الحركات التي أمكن بعدها ضمان الفوز { $moves } من { $all }.
story-no-slip = كان الفوز في يد { $player } من البداية، ولم يفلت قط.
story-lost-by-order = سبب خسارة { $player } هو اختيار من يبدأ.
story-one-slip = حسمها خطأ واحد، عند { $place }.
story-changed-hands = عدد مرات انتقال الفوز بين الطرفين: { $times }، وآخرها عند { $place }.
story-missed = عدد من أخطؤوا: { $missed } من { $answered }.
replay-next-game = المباراة التالية
replay-plans = خطط الفرق حينها

star-this = ☆ تمييز هذه اللحظة بنجمة
star-deciding = تمييز الحركة الحاسمة بنجمة
star-is-set = فيها لحظة مميزة بنجمة
star-note = ملاحظة للفصل (اختياري)
star-save = ★ حفظ الملاحظة
star-remove = إزالة النجمة
star-heading = لحظات مميزة بنجمة
star-opens-next-lesson = سيبدأ بها الدرس القادم لهذا الفصل، على شاشة العرض.
star-open-next-lesson = بدء الدرس القادم بهذه اللحظات
moment-played = عند { $place }، كان الاختيار: { $move }.
cap-stars = أقصى عدد للحظات المميزة بنجمة في الغرفة: { $most }.
