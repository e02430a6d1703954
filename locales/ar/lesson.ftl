### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = الغرفة { $code }

player-computer = الكمبيوتر
player-teacher = المعلم
player-class = الفصل
player-lettered = الطرف { $letter }
player-clock = المؤقت

lesson-tournament = بطولة
lesson-practice = تدريب
lesson-pairs = ثنائيات
lesson-experiment = تجربة التلميح
about-tournament = تتنافس الفرق في بطولة، ثم يواجه البطل كمبيوترًا لا يخطئ أبدًا.
about-practice = يلعب الطلاب ضد الكمبيوتر، كلٌّ على مهل، ويمكنهم اختراع ألعاب. يمكن تركه مفتوحًا ليكون واجبًا.
about-pairs = يلعب كل ثنائي بكومة واحدة ثم بثلاث، ويسجل مبارياته، ويكتب قاعدته. نحو 30 دقيقة.
about-experiment = يُقسم الفصل عشوائيًا إلى مجموعتين، وتقرأ إحداهما جملة إضافية. فهل يتغير لعبها؟ نحو 20 دقيقة.
default-hint = هناك خطة تفوز بهذه اللعبة كل مرة، إذا أحسنت الاختيار بين اللعب أولًا واللعب ثانيًا.

round-numbered = الجولة { $number }
round-quarter-final = ربع النهائي
round-semi-final = نصف النهائي
round-team-final = نهائي الفرق
round-friendly = مباراة ودية
round-final = مواجهة الكمبيوتر
round-final-against-teacher = مواجهة المعلم
round-challenge = التحدي المفتوح
round-practice = تدريب
round-invention = لعبة مخترعة
round-part = الجزء { $number }
round-experiment = مباراة

round-quarter-finals = ربع النهائي
round-semi-finals = نصف النهائي

champion-last-standing = إنه آخر فريق بقي في البطولة.
champion-went-furthest = وصل أبعد من كل الفرق الباقية.
champion-most-wins = فاز بأكبر عدد من المباريات.
champion-head-to-head = تساوى في مرات الفوز مع { $teams }، وتفوق في المواجهات المباشرة.
champion-lots = تساوى في كل شيء مع { $teams }، وجاء أولًا في الترتيب العشوائي الذي حُدد في البداية.

final-won =
    { $opponent-kind ->
        [teacher] فوز { $champion } على المعلم!
       *[computer] فوز { $champion } على الكمبيوتر!
    }
final-awarded-to-champion = احتُسبت المواجهة الختامية لصالح { $champion }.
final-awarded-to-opponent = احتُسبت المواجهة الختامية لصالح { opponent-within }.
final-lost = الفوز هذه المرة من نصيب { $opponent }.
final-lost-with-prize = الجائزة تبقى مع { $opponent }: { $prize }
challenge-stopped = توقف التحدي المفتوح قبل أن تنتهي كل الفرق.
upset = صُحِّحت نتيجة بقرار من المعلم: يتأهل فريق { $winner }، ويخرج فريق { $loser }.
order-by-clock = انتهى الوقت، فاختار المؤقت. الحركة الأولى مع { player-within }.

step-show-rules = عرض القواعد
step-start-huddle = بدء التشاور
step-draw = إجراء القرعة
step-start-round = بدء الجولة { $number }
step-start-quarter-finals = بدء ربع النهائي
step-start-semi-finals = بدء نصف النهائي
step-start-team-final = بدء نهائي الفرق
step-start-next-round = بدء الجولة
step-start-final =
    { $teacher ->
        [yes] إلى مواجهة المعلم
       *[no] إلى مواجهة الكمبيوتر
    }
step-open-challenge = فتح التحدي لكل الفرق
step-close-vote = إنهاء التصويت
step-rematch = مباراة جديدة
step-begin = بدء الدرس
step-end-thinking = بدء المباريات الآن
step-open-next-part = فتح الجزء 2
step-reveal-hint-and-results = كشف التلميح والنتائج
step-show-results = عرض النتائج على الفصل
step-close-results = إخفاء النتائج
step-name-method = تسمية الطريقة
step-more-pictures = رسوم أخرى
step-next-move = الحركة التالية
step-close-screening = إغلاق إعادة العرض
step-back-to-game = رجوع إلى المباراة
step-next-question = السؤال التالي
step-show-votes = عرض إجاباتهم
step-reveal-answer = كشف الإجابة
step-start-explanation = بدء الشرح
step-reveal-strategy = كشف طريقة الفوز
step-next-slide = الخطوة التالية
step-close-debrief = إنهاء المناقشة
step-start-check = بدء الاختبار
step-show-check-results = إيقاف، وعرض «قبل وبعد»
step-close-check = إنهاء الاختبار
step-open-podium = إنهاء، وفتح منصة التكريم

strategy-exists-heading = هناك خطة للفوز
strategy-exists = الطرف الذي يختار من يبدأ يمكنه الفوز كل مرة، مهما فعل الخصم. كيف؟
best-way-exists-heading = هناك طريقة هي الأفضل
best-way-exists = للحظ نصيب، لكن في كل دور حركة تعطي أفضل فرصة. كيف نجدها؟

waiting-for-suggestions = أفكار ننتظرها: { $students }
waiting-for-captain = القرار لمن معه القيادة
waiting-for-anyone = اللعب متاح للجميع
waiting-for-votes = الأصوات: { $voted } من { $students }

vote-first-or-second = تصويت: أولًا أم ثانيًا؟
vote-heading = التصويت عند { $position }
vote-tied-heading = تعادل عند { $position }، حُسم عشوائيًا
vote-order-heading = التصويت على من يبدأ
vote-order-tied-heading = تعادل في التصويت على من يبدأ، حُسم عشوائيًا
vote-count =
    { $count ->
        [zero] { $count } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $count } أصوات
        [many] { $count } صوتًا
       *[other] { $count } صوت
    }
rematch-demand = أريد مباراة جديدة!
rematch-demanded = طلبت مباراة جديدة. القرار للمعلم.
rematch-demands = عدد من يريدون مباراة جديدة: { $students }!
