### A student's own page, which follows the lesson.

opponent-within =
    { $opponent-kind ->
        [class] الفصل
        [teacher] المعلم
        [computer] الكمبيوتر
       *[student] { $opponent }
    }

player-within =
    { $player-kind ->
        [class] الفصل
        [teacher] المعلم
        [computer] الكمبيوتر
       *[student] { $player }
    }

seat-tell-number = عليك إخبار المعلم بهذا الرقم
seat-wait-to-be-let-in = ستتغير هذه الصفحة بعد السماح لك بالدخول.
seat-declined = لم يُقبل طلبك
seat-declined-advice = إن كان هذا مقعدك فعلًا، يمكنك التحدث مع المعلم أو استخدام رمز مقعدك.
seat-ask-again = أحاول مرة أخرى
seat-signed-out = خرج هذا الهاتف من الغرفة
seat-signed-out-advice = انتقل المقعد إلى هاتف آخر. للعب هنا من جديد، يمكنك استخدام رمز مقعدك أو سؤال المعلم.
seat-merged = كان لك مقعدان، والآن لك مقعد واحد
seat-merged-advice = انتقل عملك إلى مقعدك الآخر بقرار من المعلم. يمكنك المتابعة هناك.
seat-back-to-room = أرجع إلى الغرفة
seat-removed = أُزيل هذا المقعد بقرار من المعلم
seat-join-again = أنضم من جديد
seat-denied = هذا ليس مقعدك
seat-check-cookies =
    إن دخلت قبل لحظات، فعليك التأكد من أن المتصفح يسمح بملفات الكوكيز. وإن استخدمت بطاقة، فيمكنك سؤال
    المعلم: هل لي بطاقة جديدة؟
seat-join-room = أنضم إلى الغرفة
seat-recover = أسترجع مقعدي

seat-paused = توقف مؤقت. لننظر إلى المعلم.
seat-withdrawn = ترك فريقك البطولة. ما زال يمكنك المشاهدة والإجابة.
seat-group-is-out = فريق { $group } لا يلعب الآن، فأنت مع فريق { $team }.
seat-look-up = لننظر إلى الشاشة الكبيرة.
seat-game-was-stopped = أُوقفت تلك المباراة، فلم يفز بها أحد.
seat-game-was-left = توقفت تلك المباراة عند مغادرة أحدكما، فلم يفز بها أحد.
seat-game-start-again = بدء تلك المباراة من جديد
seat-review-link = أفتح صفحتي
seat-refresh = تحديث
seat-switch = التبديل إلى { $name }
seat-simulated = زملاؤك هنا ليسوا حقيقيين.
seat-code-note = برمز المقعد <b translate="no">{ $code }</b> يمكنك الرجوع من هاتف آخر.
seat-join-as-another = أنضم باسم آخر
seat-menu = مقعدي
seat-addressed = { $name }: { $prompt }
seat-strategy-exists = هناك خطة للفوز. هل يمكنك اكتشافها؟
seat-the-end = انتهينا. شكرًا على اللعب!

seat-you-won = فزت على { opponent-within }!
seat-team-won = فزتم على { opponent-within }!
seat-winner = الفوز هذه المرة من نصيب { $winner }.
seat-awarded-to-you = احتُسبت المباراة لك بقرار من المعلم.
seat-awarded-to-opponent = احتُسبت المباراة لصالح { opponent-within } بقرار من المعلم.
seat-awarded-to-named = احتُسبت المباراة لصالح { $name } بقرار من المعلم.
seat-watching-lost = انتهت مباراتكم بفوز { $opponent }.
seat-watching-awarded-won = احتُسبت مباراتكم لفريقك بقرار من المعلم.
seat-watching-awarded-lost = احتُسبت مباراتكم لصالح { $opponent } بقرار من المعلم.
seat-last-move =
    { $move-kind ->
        [count] انتهت المباراة بحركة { $player }: العد حتى { $count }.
        [draw] انتهت المباراة بحركة { $player }: سحب { $move }.
        [queen] انتهت المباراة بحركة { $player }: { $move }.
       *[take] انتهت المباراة بحركة { $player }: أخذ { $move }.
    }

seat-game-against = { $round } · ضد { opponent-within }
seat-game-watching = مشاهدة · { $one } ضد { opponent-within }
seat-watch-another = أشاهد مباراة أخرى
seat-game-advise-order = لو كنت مكان { player-within }: أولًا أم ثانيًا؟
seat-game-advise-move =
    { $piece ->
        [queen] ما رأيك، إلى أين نتحرك؟
        [counting] ما رأيك، إلى كم نعد؟
       *[other] ما رأيك، ماذا نأخذ؟
    }
seat-game-anyone-may-play = يمكن لأي شخص في فريقك اللعب الآن.
seat-game-you-are-captain = القيادة لك. نتشاور، ثم نلعب.
seat-game-you-won-toss = فزت برمي العملة. أولًا أم ثانيًا؟
seat-game-you-choose = الاختيار لك. أولًا أم ثانيًا؟
seat-game-your-turn =
    { $piece ->
        [queen] دورك. هيا نضغط على مربع.
        [counting] دورك. هيا نضغط على عدد.
       *[other] دورك. هيا نضغط على { several-pieces.definite }.
    }
seat-game-suggest =
    { $piece ->
        [queen] ما اقتراحك؟ إلى أين نتحرك؟
        [counting] ما اقتراحك؟ إلى كم نعد؟
       *[other] ما اقتراحك؟ هيا نضغط على { several-pieces.definite }.
    }
seat-game-vote = هيا نصوّت على الحركة التالية.
seat-game-captain-is = القيادة مع { $name }. تشاوروا.
seat-game-sent = وصل اقتراحك. ننتظر فريقك.
seat-game-you-said = إجابتك: { $move }. لنرَ ما سيحدث.
seat-game-they-won-toss = رمية العملة لصالح { $player }. ننتظر اختيار من يبدأ.
seat-game-they-choose = ننتظر قرار { $player }: من يبدأ؟
seat-game-thinking =
    { $player-kind ->
        [class] { $player } يفكر…
        [team] فريق { $player } يفكر…
        [computer] { $player } يفكر…
       *[student] الدور على { $player }…
    }
seat-game-suggested = الاقتراحات: { $count } من { $members }

seat-question-right = نعم! الإجابة الصحيحة: { $label }.
seat-question-wrong = إجابتك: { $move }. والإجابة الصحيحة: { $answer }.
seat-question-answer = الإجابة الصحيحة: { $answer }.
seat-question-sent = إجابتك: { $move }. لننظر إلى الشاشة الكبيرة.

seat-lobby-find-team = أهلًا بك! هيا إلى فريق { $team }.
seat-lobby-together = أهلًا بك! الفصل كله يلعب معًا.
seat-lobby-teammates = معك { $names }
seat-lobby-many-teammates = معك { $names } و{ $count } غيرهم

seat-draw-is-made = تمت القرعة.
seat-round-is-over = انتهت الجولة.
seat-knocked-out = خرج فريق { $team }.
seat-knocked-out-by = الفوز من نصيب { $winner }. خرج فريق { $team }.
seat-can-still-win = ما زال يمكنكم الفوز بجائزة <b>أذكى العقول</b>. كل إجابة أثناء المشاهدة تُحسب.
seat-account = فوز { $winner } على { opponent-within }.
seat-account-awarded = فوز { $winner } على { opponent-within } بقرار من المعلم.
seat-next-you-watch = بعد قليل نشاهد
seat-friendly-or-watch = بعد قليل نلعب مباراة ودية إن وُجد فريق متفرغ، وإلا نشاهد
seat-friendly-stopped = توقفت مباراتكم الودية حتى يستمر الدرس.
seat-called-back = فريقك يلعب ويحتاج إليك. هيا ننهي ما هنا ونعود.
seat-see-bracket = أرى القرعة
seat-nothing-sealed = كل إجابة تُحسب
seat-nothing-sealed-note = في اللعب وفي المشاهدة، تبقى إجاباتك في ظرف مغلق حتى النهاية.
seat-sealed = إجاباتك في الظرف: { $answers }
seat-sealed-note = نفتحه في النهاية.
seat-score = إجاباتك الصحيحة: { $right } من { $asked }
seat-no-score = لم تأتك فرصة لجمع النقاط
seat-score-left-out = إجابات لا تُحسب: { $answers }. كانت عن اختيار من يبدأ، أو لم تكن هناك حركة أفضل من غيرها.
seat-next-game = مباراتكم التالية: <b>{ $round }</b>
seat-next-game-against = مباراتكم التالية: <b>{ $round }</b>، ضد { $team }
seat-new-team = أنت الآن مع فريق { $team }.
seat-walkover = انسحب فريق { $team }، فلن تلعبوا ضده.
seat-stay-and-watch = سنبقى هنا لنشاهد المباريات الأخرى، ولك رأي في كل حركة.
seat-you-are-champions = أنتم الأبطال!
seat-get-ready-for-final =
    { $teacher ->
        [yes] بقي خصم واحد. هل تهزمون المعلم؟
       *[no] بقي خصم واحد. هل تهزمون الكمبيوتر؟
    }
seat-watch-old-team =
    { $teacher ->
        [yes] فزت مع فريق { $champions }. أنت الآن مع فريق { $team }، ويمكنك مشاهدة مباراتهم ضد المعلم.
       *[no] فزت مع فريق { $champions }. أنت الآن مع فريق { $team }، ويمكنك مشاهدة مباراتهم ضد الكمبيوتر.
    }
seat-new-team-are-champions = فريقك الجديد، { $team }، هو البطل.
seat-play-final-with-them =
    { $teacher ->
        [yes] ستواجهون المعلم معًا.
       *[no] ستواجهون الكمبيوتر معًا.
    }
seat-they-are-champions = فريق { $team } هو البطل.
seat-final-is-next =
    { $teacher ->
        [yes] الآن يواجه المعلم، ويمكنك الإجابة في كل دور.
       *[no] الآن يواجه الكمبيوتر، ويمكنك الإجابة في كل دور.
    }
seat-class-champions = فريق { $team } هو بطل الفصل.
seat-challenge-won = فاز فريقك في التحدي!
seat-challenge-over = انتهى التحدي أيضًا.

seat-practice-wait = أهلًا بك! ننتظر إشارة البدء من المعلم.
seat-practice-choose = هيا نختار لعبة.
seat-practice-excused = يمكنك مساعدة من بجانبك، أو اختراع لعبة، أو لعب واحدة من هذه.
seat-practice-over = انتهى التدريب. شكرًا على اللعب!
seat-practice-again = ألعبها مرة أخرى
seat-next-board = التالي: { $board }
seat-practice-not-played = لم تُلعب بعد
seat-practice-record = فزت في { $won } من { $played }
seat-practice-awarded = { $games } بقرار من المعلم
seat-practice-play = ألعب<span class="unseen"> «{ $board }»</span>
seat-practice-invent = أخترع لعبة
seat-practice-invention-again = ألعب لعبتي مرة أخرى
seat-prediction-right = الكمبيوتر لا يضيّع أي فوز، إذن توقعك صحيح.
seat-prediction-wrong = الكمبيوتر لا يضيّع أي فوز، إذن الطرف الذي لعبت به هو الذي يفوز. وهذا عكس توقعك!
seat-prediction-awarded = يمكنك لعب لعبتك مرة أخرى لفحص توقعك.
seat-prediction-in-doubt = هناك خطأ في توقعك، أو في إحدى حركاتك. أيهما؟
seat-prediction-untested = لعبت بالطرف الذي توقعت خسارته. يمكنك اللعب بالطرف الآخر لفحص توقعك.

seat-pairs-playing-with = أنت مع { $partner }.
seat-pairs-unpair = أغيّر من يلعب معي
seat-pairs-earlier-sheet = دفتري من درس الثنائيات
seat-pairs-sit-together = اجلسا معًا، وانتظرا إشارة البدء من المعلم.
seat-pairs-find-partner = يمكنك اختيار من يلعب معك، أو الانتظار حتى نختار لك.
seat-pairs-your-number = رقمك <b class="count">{ $number }</b>
seat-pairs-partner-number = رقم من يلعب معك
seat-pairs-pair-up = نلعب معًا
seat-pairs-share = هاتف واحد لنا نحن الاثنين
seat-pairs-their-name = اسم من يلعب معك
seat-pairs-play-together = نلعب معًا على هذا الهاتف

seat-pairs-ready = هل نبدأ؟
seat-pairs-partner-busy = من يلعب معك في مباراة لم تنتهِ بعد.
seat-pairs-partner = أنت مع { $partner }.
seat-pairs-no-partner = مبارياتك ضد الكمبيوتر حتى نجد من يلعب معك. ولك اختيار من يبدأ.
seat-pairs-rule-sent = وصلت قاعدتك إلى المعلم. يمكنك تغييرها في دفترك.
seat-pairs-write-rule = كتابة قاعدتك للجزء { $part }
seat-pairs-named-write-rule = { $name }: كتابة قاعدتك للجزء { $part }
seat-pairs-held = ننتظر إذن المعلم لبدء الجزء التالي.
seat-pairs-new-rules = قواعد جديدة!
seat-pairs-all-played = لعبت كل الألعاب.
seat-pairs-again = ألعبها مرة أخرى
seat-pairs-my-sheet = دفتري
seat-pairs-my-sheet-with-key = دفتري مع مفتاح الحل
seat-pairs-named-sheet = دفتر { $name }
seat-pairs-named-sheet-with-key = دفتر { $name } مع مفتاح الحل

seat-leaving-question = هل غادر أحد؟
seat-leaving-named = مغادرة { $name }
seat-leaving-partner = غادر من يلعب معي
seat-leaving-me = يجب أن أغادر
seat-leaving-away = غادرت المباراة. دفترك محفوظ.
seat-leaving-return = لقد رجعت

seat-experiment-wait = أهلًا بك! اللعب هنا فردي. ننتظر البداية.
seat-experiment-think = لنفكر دون مساعدة. ما طريقتك في اللعب؟
seat-experiment-get-ready = لنستعد.
seat-experiment-over = هذا كل شيء. شكرًا على اللعب!
seat-experiment-starts-in = تبدأ مباراتك الأولى ضد الكمبيوتر بعد { $countdown }
seat-experiment-play = ألعب المباراة { $number } من { $total }
seat-experiment-you-choose = لك اختيار من يبدأ.
seat-experiment-explain = أشرح كيف لعبت
seat-experiment-change-explanation = أغيّر شرحي
