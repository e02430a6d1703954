### The teacher's review of a room: who understood, and when.

review-back-to-room = → رجوع إلى الغرفة
review-export = تصدير
review-real-choices-right = الإجابات الصحيحة قبل الكشف
review-so-many-of = { $part } من { $whole }
review-range = <bdi dir="ltr">{ $least }–{ $most }</bdi>
review-removed-seat = مقعد مُزال (كان باسم { $name })
review-whose-seat = تحديد لمن هو في الحقيقة
review-moves-to-win = الأدوار حتى النهاية
review-caveat =
    هذه تقديرات من الإجابات التي تبعد عن النهاية ثلاث حركات أو أكثر، حيث لا يكفي الحظ ولا حساب الحركات مقدمًا.
    النموذج غير مضبوط على طلاب حقيقيين، والدرس الواحد دليل ضعيف: فهي لبدء حوار، لا لوضع درجات.

review-title = المراجعة
review-back-to-review = → رجوع إلى المراجعة
review-simulated = طلاب افتراضيون
review-room = الغرفة { $code }
review-students = الطلاب: { $count }
review-champions = فريق { $team } هو البطل.
review-without-names = دون أسماء
review-with-names = مع الأسماء
review-print = طباعة
review-start-debrief = بدء المناقشة
review-carry-on-debrief = متابعة المناقشة
review-no-games = لم تبدأ أي مباراة بعد. عندما يلعب الطلاب، تبين هذه الصفحة من فهم، ومتى.
review-rule-sets = مجموعات القواعد

review-turning-point = نقطة التحول
review-turning-point-move = الحركة { $number } من { $moves }
review-turning-point-order = من يبدأ

review-beginnings = كيف بدأت المباريات
review-orders = أولًا أم ثانيًا
review-own-orders = إجابات الطلاب أنفسهم
review-openings = الحركات الأولى
review-beginning-games = المباريات ({ $count }): { $names }
review-beginning-many-games = المباريات ({ $count }): { $names }…

review-teams = الفرق
review-team-record = { $team }، فوز في { $wins } من { $games }
review-teams-note = إجابات الأعضاء أنفسهم، في اللعب وفي المشاهدة. الخط هو نتيجة التخمين.

review-telling = ماذا تغير بعد إخبارهم
review-before-announcement = قبل «هناك خطة»
review-after-announcement = بعدها
review-before-reveal = قبل الكشف
review-after-reveal = بعد الكشف
review-telling-note = الإجابات اللاحقة سبقها تدريب أكثر أيضًا. وما جاء بعد الكشف لا يدخل في بقية أرقام هذا القسم.

review-right-answers = الإجابات الصحيحة
review-guessing-gets = التخمين يعطي { $percentage }
review-accuracy = الصحيح { $percentage }، وعدد الإجابات { $count }
review-accuracy-table = الدقة حسب الجولة والبعد عن النهاية
review-pieces-left = { several-pieces.definite } الباقية
review-all-periods = الكل
review-by-guessing = بالتخمين
review-accuracy-note =
    تُحسب الإجابة الأولى فقط من كل شخص، وفقط حيث توجد حركة فائزة وأخرى خاسرة. نهاية المباراة في العمود الأخير.
review-no-evidence-yet = لا أدلة بعد
review-no-answers = لم تصل بعد أي إجابة من هواتف الطلاب في وضع فيه حركة فائزة وأخرى خاسرة.
review-no-answers-before-reveal = لم تصل قبل الكشف أي إجابة من هواتف الطلاب في وضع فيه حركة فائزة وأخرى خاسرة.

review-each-student = إجابات الطلاب قبل الكشف، وما أظهروه بعده
review-removed-seats = المقاعد المُزالة
review-removed-seats-note = إجاباتها محفوظة، لكنها لا تُحسب ضمن الطلاب.
review-marks = الصحيح { $right } من { $asked }

review-secret = السر
review-secret-note =
    لا يظهر تقييم الحركات على الهواتف ولا على شاشة العرض قبل الكشف. وبعده يمكن للطلاب الرجوع إلى مبارياتهم
    والمحاولة من جديد حيث أخطؤوا.
review-list-of-boards = { $earlier }؛ { $next }
review-revealed = تم الكشف
review-still-secret = ما زال سرًا
review-debrief = بدء المناقشة
review-reveal = الكشف دون مناقشة
review-debrief-must-wait = يمكن بدء المناقشة بعد انتهاء المباريات الجارية.

review-export-heading = تصدير
review-export-without-names = دون الأسماء والإجابات المكتوبة
review-export-results = نتائج الطلاب (Excel)
review-export-research = جداول للبحث العلمي
review-export-workbook = الجداول الأربعة في مصنف Excel واحد
review-export-report = تقرير للطباعة
review-export-csv = بصيغة CSV:
review-export-games = المباريات
review-export-moves = الحركات
review-export-decisions = القرارات
review-export-students = الطلاب
review-export-json = الغرفة كاملة بصيغة JSON

student-review-title = مراجعة فردية
student-review-back = → رجوع إلى المراجعة
student-review-no-games = لم تبدأ أي مباراة بعد.
student-review-removed = أُزيل هذا المقعد، فلا تُحسب إجاباته لأحد من الطلاب.
student-review-horizon-moves =
    أربع إجابات صحيحة أو أكثر من كل خمس في الدرس كله، حين يكون عدد الحركات حتى النهاية { $moves } أو أقل.
student-review-horizon-pieces = أربع إجابات صحيحة أو أكثر من كل خمس في الدرس كله، حين يبقى { $count } أو أقل.
student-review-choice =
    { $move-kind ->
        [first] <b>اللعب أولًا</b>
        [second] <b>اللعب ثانيًا</b>
        [count] { $position }: <b>زيادة { $move }</b>
        [draw] { $position }: <b>سحب { $move }</b>
        [queen] { $position }: <b>التحرك { $move }</b>
       *[take] { $position }: <b>أخذ { $move }</b>
    }

student-review-played = حركة ملعوبة
student-review-suggested = اقتراح
student-review-outvoted = اقتراح لم يُلعب
student-review-watching = مشاهدة
student-review-debrief = المناقشة

student-review-undone = { $label }؛ حدث تراجع، فلا تُحسب الإجابة
student-review-second-thought = { $label }؛ تغيير للرأي، فلا تُحسب الإجابة
student-review-duplicate = { $label }؛ لا تُحسب الإجابة، فلهذا الدور إجابة أخرى محسوبة
student-review-after-reveal = { $label }؛ بعد الكشف
student-review-seen-played = { $label }؛ عن حركة لُعبت من قبل

student-history = غرفة بعد غرفة
student-history-no-games = لا مباريات.
student-history-no-rooms = لا مشاركة بعد في أي غرفة بهذه القائمة.
