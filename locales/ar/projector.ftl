### The big screen, which speaks to the class in the plural.

projector-title = شاشة العرض
projector-paused = توقف مؤقت

projector-invitation = امسحوا الرمز، أو افتحوا <b translate="no">{ $address }</b> واكتبوا
projector-reseating = امسحوا الرمز من جديد، واضغطوا على أسمائكم.
projector-locked = مقفلة
projector-locked-note = الغرفة مقفلة. الرجوع لأصحاب المقاعد فقط.
projector-playing = المشاركون: { $students }
projector-simulated = { $students } في فصل افتراضي
projector-prize =
    { $teacher ->
        [yes] جائزة الفوز على المعلم: <b>{ $prize }</b>
       *[no] جائزة الفوز على الكمبيوتر: <b>{ $prize }</b>
    }
projector-no-phones = بلا هواتف؟ لا بأس. يأتي كل فريق ويلمس العملات على هذه الشاشة.

projector-resume = متابعة
projector-start-debrief = بدء المناقشة
projector-back = السابق
projector-forward = التالي
projector-forward-to-games = التالي: المباريات الجارية
projector-help = اللعب بدلًا منهم
projector-undo = تراجع
projector-open-podium = فتح منصة التكريم
projector-draw-all-teams = القرعة مع الفرق الفارغة
projector-show-names = إظهار الأسماء
projector-hide-names = إخفاء الأسماء
projector-mute = كتم الصوت
projector-unmute = تشغيل الصوت
projector-full-screen = ملء الشاشة
projector-next-key = أو بالمفتاح N، أو بجهاز التقليب
projector-sound-key = الصوت (M)
projector-full-screen-key = ملء الشاشة (F)
projector-invite-key = رمز QR للانضمام (Q)

projector-rules-heading = كيف نلعب
projector-take-turns = تلعب الفرق بالدور.
projector-example-heading = مثال
projector-example-queen = يتحرك أحد الطرفين { $move }.
projector-example-count = يعد أحد الطرفين حتى { $count }.
projector-example-take = يأخذ أحد الطرفين { $move }، فيبقى { $piles }.
projector-example-next-turn = ثم يأتي دور الطرف الآخر.
projector-round-robin = كل فريق يواجه كل الفرق.
projector-knockout =
    { $teacher ->
        [yes] نرمي عملة لنعرف أي فريق يختار اللعب أولًا أو ثانيًا. وآخر فريق يبقى يواجه المعلم.
       *[no] نرمي عملة لنعرف أي فريق يختار اللعب أولًا أو ثانيًا. وآخر فريق يبقى يواجه الكمبيوتر.
    }
projector-together =
    { $teacher ->
        [yes] تلعبون جميعًا ضد المعلم. يصوّت الجميع، ونلعب الحركة التي تنال أكثر الأصوات.
       *[no] تلعبون جميعًا ضد الكمبيوتر. يصوّت الجميع، ونلعب الحركة التي تنال أكثر الأصوات.
    }
projector-luck = للحظ نصيب، فقد نخسر حتى دون أخطاء.

projector-several-rounds = المباريات الجارية
projector-versus = ضد
projector-computer = الكمبيوتر
projector-teacher = المعلم
projector-wins = فوز { $winner }!
projector-awarded = احتُسبت لصالح { $winner }
projector-thinking =
    { $player-kind ->
        [class] { $player } يفكر
        [team] فريق { $player } يفكر
        [computer] { $player } يفكر
       *[other] الدور على { $player }
    }
projector-choose-order = <b>{ $player }</b>: أولًا أم ثانيًا؟
projector-choose-order-after-toss = رمية العملة لصالح <b>{ $player }</b>: أولًا أم ثانيًا؟
projector-is-thinking = وقت التفكير…
projector-come-up = دوركم
projector-took =
    { $move-kind ->
        [count] العد حتى { $count }
        [draw] سحب { $move }
        [queen] التحرك { $move }
       *[take] أخذ { $move }
    }
projector-more-games = مباريات أخرى جارية أو تنتظر الشاشة: { $games }.

projector-draw-heading = القرعة
projector-bracket-heading = البطولة حتى الآن
projector-round-winners = فوز { $teams }!
projector-next-round = التالي: { $round }
projector-next-game = المباراة التالية: { $rules }
projector-strategy-exists = هناك خطة للفوز. هل تجدونها؟

champion-announcement = فريق { $champion } هو البطل!
projector-champions-heading = أبطال الفصل
projector-one-opponent-left = بقي خصم واحد.
projector-many-names = { $names } و{ $count } غيرهم

projector-champions-record = أبطال الفصل. فازوا في { $won } من { $played }.
projector-champions-unplayed = أبطال الفصل.
projector-class-record = مرات الفوز حتى الآن: { $won } من { $played }.
projector-about-computer = لا يخطئ أبدًا.
projector-about-teacher = خبرة طويلة في اللعبة.
projector-you-choose = يا فريق { $team }، اختاروا: أولًا أم ثانيًا؟

projector-prize-won = جائزتهم: <b>{ $prize }</b>
projector-class-champions = فريق { $champion } هو بطل الفصل.
projector-after-win = كيف فعلوها؟
projector-after-loss = هل كان يمكن أن تتغير النتيجة؟
projector-challenge-no-winners = حاولت كل الفرق، وهزمها الكمبيوتر كلها.
projector-challenge-winners =
    { $teams ->
        [zero] لم يفز أي فريق على الكمبيوتر!
        [one] فاز فريق واحد على الكمبيوتر!
        [two] فاز فريقان على الكمبيوتر!
        [few] فازت { $teams } فرق على الكمبيوتر!
        [many] فاز { $teams } فريقًا على الكمبيوتر!
       *[other] فاز { $teams } فريق على الكمبيوتر!
    }
projector-the-end = انتهينا. شكرًا على اللعب!

podium-heading = أذكى العقول
podium-about = في اللعب وفي المشاهدة
podium-share = الدقة { $percentage }
podium-more-teams = فرق أخرى بالنتيجة نفسها: { $teams }.
podium-went-out-first = خرجوا، وواصلوا التفكير
podium-weighed = عدد الأسئلة يُحسب أيضًا: الإجابات القليلة أضعف دلالة من الكثيرة.
podium-empty = لم يجد أحد حركة فائزة هذه المرة. والآن تعرفون الطريقة!

projector-answered = الإجابات: <b>{ $answered }</b> من { $students }
projector-asked-mostly-right = وضع من مبارياتكم قرب النهاية، أصاب فيه أكثركم.
projector-asked-lost = وضع من مبارياتكم، احتار فيه كثير منكم.
projector-asked-further-back = وضع من مبارياتكم، أبعد قليلًا عن النهاية.
projector-show-of-hands = ارفعوا أيديكم عند إجابتكم!
projector-votes-heading = إجاباتكم
projector-who-is-right = من على حق، ولماذا؟
question-every-move-loses = كل حركة من هنا تؤدي إلى الخسارة.
projector-answer-first = نلعب أولًا، فنضمن الفوز
projector-answer-second = نلعب ثانيًا، فنضمن الفوز
projector-answer-first-for-chance = أفضل فرصة: نلعب أولًا
projector-answer-second-for-chance = أفضل فرصة: نلعب ثانيًا
projector-answer-best-chance =
    { $move-kind ->
        [count] أفضل فرصة: نزيد { $move }
        [draw] أفضل فرصة: نسحب { $move }
        [queen] أفضل فرصة: نتحرك { $move }
       *[take] أفضل فرصة: نأخذ { $move }
    }
projector-answer-reaching = نزيد { $move }، فنصل إلى { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] نسحب { $move }، ونترك { $piles }
        [queen] نتحرك { $move }، ونترك { $piles }
       *[take] نأخذ { $move }، ونترك { $piles }
    }

projector-spotlight-heading = مما كتبتم
projector-spotlight-question = هل ينجح هذا دائمًا؟ هل تجدون مباراة لا ينجح فيها؟

projector-experiment-heading = العبوا ضد الكمبيوتر
projector-pairs-instructions = اختاروا من يلعب معكم واكتبوا الرقم، أو العبوا بهاتف واحد. والباقون نوزعهم عشوائيًا.
projector-experiment-instructions = ستلعبون ضد الكمبيوتر. العبوا دون مساعدة، ولا تعرضوا شاشاتكم على أحد.
projector-practice-instructions = ستلعبون ضد الكمبيوتر على مهلكم. هل تهزمونه في كل لعبة؟
projector-think-alone = اقرؤوا ما على هواتفكم، وفكروا دون مساعدة.
projector-play-alone = العبوا دون مساعدة. من انتهوا: { $finished } من { $students }.
projector-rules-on-phone = القواعد على هواتفكم.
projector-held = توقفوا بعد ألعاب الكومة الواحدة، واكتبوا قاعدتكم.
projector-look-for-pattern = ابحثوا عن نمط في المباريات التي تفوزون بها.
projector-read-key = مفتاح الحل في دفاتركم. أين وقع أول خطأ في كل مباراة؟
projector-own-pace = العبوا على مهلكم.
projector-results-are-next = انتهت المباريات. ماذا وجدنا؟
projector-arrived = الحاضرون: <b>{ $students }</b>
projector-nobody-has-won = من يسبق إلى الفوز على الكمبيوتر؟
projector-have-won = من هزموا الكمبيوتر: { $won } من { $students }
projector-have-played = من لعبوها حتى النهاية: { $played } من { $students }
projector-won-each = عدد من فازوا بكل لعبة
projector-played-each = عدد من لعبوا كل لعبة
projector-inventions = الألعاب المخترعة: { $games }

projector-results-heading = كنتم في تجربة
projector-found-nothing = عدد من أكملوا لا يكفي للمقارنة
projector-found-level = تساوت المجموعتان
projector-found-hint-helped = يبدو أن التلميح ساعد
projector-found-hint-hindered = يبدو أن التلميح أربككم
projector-found-hint-ahead = تفوقت مجموعة التلميح، وقد تكون صدفة
projector-found-hint-behind = تأخرت مجموعة التلميح، وقد تكون صدفة
projector-found-six-helped = يبدو أن البدء باللعبة الصغيرة ساعد
projector-found-six-hindered = يبدو أن البدء باللعبة الصغيرة أربككم
projector-found-six-ahead = تفوق من بدؤوا بالصغيرة، وقد تكون صدفة
projector-found-six-behind = تأخر من بدؤوا بالصغيرة، وقد تكون صدفة
projector-results-measure = مجموعتان عشوائيتان. من هزم الكمبيوتر في «{ $board }»؟
projector-six-first = لعبة الستة أولًا
projector-six-after = لعبة الستة لاحقًا
projector-arm-won = الفائزون: { $won } من { $students }
projector-arm-empty = لم يكمل أحد مباراة
projector-hint-was = التلميح: «{ $hint }»
projector-luck-so-often = الصدفة وحدها تصنع فرقًا كهذا في نحو { $times } من كل 100 مرة.
projector-luck-rarely = الصدفة وحدها تصنع فرقًا كهذا في أقل من 1 من كل 100 مرة.
projector-could-miss-effect = مجموعتان بهذا الحجم قد لا تُظهران فرقًا حقيقيًا.
projector-only-one-class = ومع ذلك، فهذا فصل واحد فقط.
projector-left-out = لم نحسب من لم يكملوا مباراة منها، وعددهم { $students }.
projector-blurred = لبعضكم خبرة سابقة، وهذا يشوش النتيجة.

screening-heading = من مبارياتنا: { $one } ضد { opponent-within }
screening-what-would-you-do = ماذا كنتم ستفعلون هنا؟
screening-answered = أجيبوا على هواتفكم. الإجابات: <b>{ $answered }</b> من { $students }.
screening-close = إغلاق
screening-ask = سؤال على الهواتف
screening-play-on = اللعب من هنا
screening-reveal-verdicts = كشف التقييم
screening-show-verdicts = إظهار التقييم
screening-show-pictures = إظهار الرسم
screening-hide-verdicts = إخفاء التقييم
screening-play-on-heading = الفصل ضد الكمبيوتر، من الحركة { $number }
