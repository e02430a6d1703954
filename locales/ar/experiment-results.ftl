### The results of an experiment, for the teacher.

results-title = النتائج
results-runs-pooled = التجارب المدمجة: { $runs }
results-group-sizes = الطلاب: { $first } مقابل { $second }
results-games-each = المباريات لكل شخص: { $games }
results-hint-question = هل غيّر التلميح طريقة لعبهم؟
results-order-question = هل ساعدت اللعبة الصغيرة في الكبيرة؟
results-other-activity = النشاط { $number }
results-this-room = هذه الغرفة وحدها
results-pool = دمج كل تجارب هذا التصميم ({ $runs })
results-show-hint = إظهار نص التلميح
results-slide-shows-wins = سيظهر على شاشة العرض عدد الفائزين من كل مجموعة في هذه الغرفة.
results-slide-reveals-hint =
    سيظهر على شاشة العرض التلميح، وعدد الفائزين من كل مجموعة في هذه الغرفة. لا يمكن التراجع عن كشف التلميح.
results-slide-is-up = النتائج على شاشة العرض.

results-small-sample = مقارنة { $first } مقابل { $second } لا تبين إلا القليل.
results-significant-gap =
    لو فعل { $second } من المجموعة الثانية شيئًا، للزم أن يفعله { $first } على الأقل من الأولى حتى تصبح الصدفة
    تفسيرًا مستبعدًا (قيمة p أقل من 0.05).
results-no-significant-gap = لو فعل نصف المجموعة الثانية شيئًا، لبقيت الصدفة محتملة حتى لو فعلته الأولى كلها.
results-reading-p =
    ارتفاع قيمة p لا يثبت عدم وجود أثر، ومع تعدد المقاييس قد تأتي قيمة p منخفضة بالصدفة. الخطوط الرفيعة
    فترات ثقة بنسبة 95%.
results-pooling-note =
    يعامل الدمج التجارب كأنها فصل واحد، مهما اختلفت صياغة تلميحاتها. ولا يتعرف على الشخص نفسه في غرفة أخرى
    إلا بقائمة الفصل.
results-repeaters =
    من شاركوا أكثر من مرة: { $students }. تُحسب مشاركتهم الأولى فقط. أما مبارياتهم اللاحقة فلا تُحسب، لأنهم
    كانوا قد لعبوا أو قرؤوا التلميح.
results-experienced =
    سبقت مشاركة { $students } من هؤلاء الطلاب في تجربة في الغرفة نفسها، وهذا يشوش الفرق بين المجموعتين.
results-without-games = لم يُحسب من لم يكملوا أي مباراة، وعددهم { $students }.
results-unreadable-rooms = لم تُحسب الغرف التي تعذرت قراءتها، وعددها { $rooms }.
results-told-beforehand = سبق إخبار بعض هؤلاء الطلاب بوجود خطة في هذه الغرفة، وهذا يشوش الفرق بين المجموعتين.

results-with-hint = مع التلميح
results-without-hint = دون التلميح
results-six-first = الستة أولًا
results-six-after = الستة لاحقًا

results-right-order = اختاروا الترتيب الصحيح في مباراتهم الأولى
results-right-opening = بدؤوا بحركة فائزة في مباراتهم الأولى
results-perfect-game = لعبوا مباراة بلا أخطاء
results-won = فازوا بمباراة
results-sound-explanation = قدموا شرحًا سليمًا، من بين ما جرى تقييمه

results-interval = من { $low } إلى { $high }
results-p-value = اختبار فيشر الدقيق: <bdi dir="ltr">p = { $p }</bdi>
results-p-value-below = اختبار فيشر الدقيق: <bdi dir="ltr">p &lt; { $p }</bdi>
results-no-games = لم يكمل أحد مباراة بعد.
results-published =
    عند اللعب بالطرف الذي يمكنه الفوز، وجدت دراسة <bdi dir="ltr">Dufwenberg, Sundaram &amp; Butler (2010)</bdi>
    لعبًا بلا أخطاء في <b>{ $percentage }</b> من هذه المباريات.
results-here = والنسبة هنا <b>{ $percentage }</b> ({ $perfect } من { $games }).
results-own-words = بكلماتهم
results-unmarked-in-pool = شروح تنتظر التقييم، كل منها في غرفته: { $count }.
results-mark = تقييم الشروح ({ $count })
