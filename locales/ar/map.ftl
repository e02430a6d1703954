lesson-map = رسم خريطة لعبة
about-map =
    يحلل الطلاب لعبة من نهايتها: يضعون علامات على الأوضاع الخاسرة، ويواجهون اعتراضات عليها، ثم يجدون النمط
    ويبرهنونه.
set-up-map-by-team = خريطة لكل فريق، لا لكل طالب
map-another-game = رسم خريطة لعبة أخرى
map-start-new = بدء خريطة جديدة
boards-blank-map = <a>الخريطة الفارغة لهذه اللعبة</a> لا تكشف شيئًا، فيمكنك إرسالها إلى الطلاب.

map-prompt = دورك، والمتبقي { $place }. هل يمكنك الفوز؟
map-prompt-queen = دورك، والملكة عند { $place }. هل يمكنك الفوز؟
map-prompt-full = خريطتك مكتملة. هيا نبحث عن اعتراض عليها!
map-gold-means = الذهبي يعني أن من عليه الدور يخسر.
map-hint-no-move = لم تبق أي حركة. الطرف الآخر لعب الأخيرة.
map-hint-moves = يمكنك ترك { $places }.
map-hint-many-moves = الحلقات المنقطة تبين أين يمكنك الذهاب.
map-hint-gold = لديك علامة ذهبية على { $place }.
map-hint-no-gold = ليس لك هناك أي علامة ذهبية.
map-hint-unmarked = لم تكتمل علاماتك هناك بعد.
map-mark-won = نعم، يمكنني الفوز
map-mark-gold = لا: ذهبي
map-mark-clear = محو هذه العلامة
map-mark-the-rest = البقية ليست ذهبية
map-challenge = البحث عن اعتراض على خريطتي

map-label = الخريطة.
map-cell-gold = { $place }، ذهبي
map-cell-won = { $place }، غير ذهبي
map-cell-clear = { $place }، بلا علامة
map-picture-gold = الخريطة. الأوضاع الذهبية: { $places }.
map-picture-no-gold = الخريطة. لا شيء ذهبي بعد.
map-picture-share = { $place }: ذهبي في رأي { $gold } من { $marked }.

map-you-marked-gold = لديك علامة ذهبية على { $place }. هيا نشاهد.
map-you-marked-won = خريطتك تقول إنه يمكنك الفوز من { $place }. هيا نشاهد.
map-show-me = خريطتك تقول إنه يمكنك الفوز من { $place }. فما حركتك؟
map-fits-so-far = كل العلامات متوافقة حتى الآن.
map-go-on-from = لم تكتمل الخريطة بعد. هيا نتابع من { $place }.
map-ending-is-lost = دورك، ولم تبق أي حركة. آخر حركة كانت لي، فالفوز لي. الذهبي هو موضع خسارتك.
map-ending-is-won = دورك، ولم تبق أي حركة. آخر حركة كانت لي، فالخسارة لي. أما الذهبي فهو موضع خسارتك.
map-my-move =
    { $move-kind ->
        [queen] أتحرك { $move }، إلى { $place }.
       *[other] آخذ { $move }، وأترك لك { $place }.
    }
map-both-gold = علامتك هناك ذهبية أيضًا، فالخسارة من هناك لك والفوز لي. لا يمكن أن يكون الوضعان ذهبيين معًا.
map-unsupported = لا علامة هناك بعد. هل يمكنك الفوز من ذلك الوضع؟ هيا نعرف هذا أولًا.
map-you-left-me = تركت لي { $place }. خريطتك نفسها تقول إن من يلعب من هناك يفوز، والدور دوري.
map-now-you-are-on-gold = علامتك هناك ذهبية، والآن دورك.
map-try-another-move = تجربة حركة أخرى
map-mend = إصلاح خريطتي
map-carry-on = متابعة خريطتي

map-is-sound = خريطتك تصمد أمام كل اعتراض!
map-first-wins = وهي تبين أن من يلعب أولًا يفوز في هذه اللعبة.
map-second-wins = وهي تبين أن من يلعب ثانيًا يفوز في هذه اللعبة.
map-start-is-beyond = تبدأ هذه اللعبة خارج حدود الخريطة.
map-prediction-right = وهذا ما توقعته.
map-prediction-wrong = وهذا غير ما توقعته. والآن عرفت السبب.
map-has-no-pattern-step = علاماتك صحيحة في حدود خريطتك. ما المشترك بين الأوضاع الذهبية؟
map-pattern-heading = ما النمط؟
map-divisor-label = نقسم العدد على
map-remainders-label = يكون ذهبيًا إذا كان باقي القسمة
map-from-label = إذا تأخرت بداية النمط، فهو يبدأ عند
map-choose-equal-piles = ذهبي عندما تتساوى الكومتان
map-choose-equal-remainders = ذهبي عندما يكون للكومتين باقي القسمة نفسه
map-divisor-of-piles-label = لإيجاد الباقي نقسم على
map-choose-other = شيء آخر
map-test-pattern = فحص النمط
map-pattern-remainders = يكون العدد ذهبيًا إذا كان باقي قسمته على { $divisor } هو { $remainders }.
map-pattern-remainders-from =
    بدءًا من { $from }، يكون العدد ذهبيًا إذا كان باقي قسمته على { $divisor } هو { $remainders }.
map-pattern-equal-piles = يكون الوضع ذهبيًا إذا تساوت كومتاه.
map-pattern-equal-remainders = يكون الوضع ذهبيًا إذا كان لكومتيه الباقي نفسه عند القسمة على { $divisor }.
map-pattern-other = للأوضاع الذهبية نمط من نوع آخر.
map-pattern-misses = خريطتك تقول إن الوضع { $place } ذهبي، ونمطك يقول إنه ليس كذلك.
map-pattern-includes = نمطك يقول إن الوضع { $place } ذهبي، وخريطتك تقول إنه ليس كذلك.
map-true-as-far-as-it-goes = نمطك صحيح في حدود خريطتك، لكن ليس بعدها.
map-pattern-both-gold = فهو يعدّ الوضعين { $place } و{ $other } ذهبيين، وحركة واحدة تنقل من الأول إلى الثاني.
map-pattern-no-way = فهو يقول إنه يمكنك الفوز من { $place }، لكن لا حركة من هناك تصل إلى وضع ذهبي.
map-pattern-wrong-ending = لا تبقى حركة عند { $place }، ونمطك يخطئ في تحديد الفائز هناك.
map-other-is-not-proved = علاماتك صحيحة في حدود خريطتك. لا نستطيع فحص نمط من نوع آخر بعدها. هل يمكنك شرح نمطك لأصدقائك؟

map-proof-heading = هيا نبرهن ذلك مهما كبرت اللعبة
map-step-one = ✓ الخطوة 1. لا حركة تنقلنا من ذهبي إلى ذهبي.
map-from-gold-remainder = إذا كان باقي القسمة { $remainder }، يصير بعد الحركة { $others }.
map-one-pile-changes = الحركة تغير كومة واحدة، فلا تعود الكومتان متطابقتين.
map-step-two = الخطوة 2. كيف نصل إلى الذهبي من أي وضع آخر؟
map-case-remainder = باقي القسمة { $remainder }، كما في العدد { $example }
map-case-after-move = في كل من الكومتين { $size }. يأخذ الخصم { $amount } من (A)، فيبقى فيها { $left }.
map-check-proof = فحص البرهان
map-misses-gold = من { $place }، تترك هذه الحركة { $other }. ونمطك يقول إن هذا ليس ذهبيًا.
map-proved = ✓ تم البرهان.
map-far-question = الآن تبدأ اللعبة من { $place }، ويمكنك اللعب أولًا أو ثانيًا. كيف يمكنك الفوز؟
map-far-is-gold = الوضع { $place } ذهبي، فنترك الخصم يبدأ.
map-far-is-not-gold = نمطك يقول إن الوضع { $place } ليس ذهبيًا، فمن يبدأ يمكنه الفوز.
map-far-leaves-gold = هذا يترك { $place }، وهو وضع ذهبي.
map-all-done = صحيح! يمكنك الآن الفوز في هذه اللعبة مهما كان حجمها.

map-wait = سنرسم خريطة لعبة. ننتظر إشارة البدء من المعلم.
map-over = انتهى رسم الخرائط. هيا ننظر إلى الشاشة الكبيرة.
map-next = التالي: { $board }
map-no-more = أنهيت كل الخرائط. هل يمكنك مساعدة غيرك دون كشف الإجابة؟
map-all-maps = كل الخرائط
map-back-to-games = العودة إلى مبارياتي
map-to-find-out = رسم خريطة لعبتي لمعرفة من يفوز
map-to-prove-it = رسم خريطة لعبتي وبيان السبب
map-own-game = رسم خريطة لعبتي: { $board }
map-prediction-to-settle = هل كان توقعك صحيحًا؟ خريطتك ستخبرك.
map-bears-prediction-out = خريطتك تبين أن توقعك كان صحيحًا.
map-refutes-prediction = خريطتك تبين أن توقعك كان خاطئًا، وتبين السبب.
homework-set-prove = رسم خريطة اللعبة المخترعة، وبرهنة قاعدتها إن وُجدت
homework-goal-prove = رسم خريطة لعبتك، وبرهنة قاعدتها إن وُجدت
homework-prove-needs = نخترع أولًا لعبة بلا مضاعفة، في إحدى أكوامها { $least } على الأقل.
homework-open-map = رسم الخريطة
homework-prove-heading = الخريطة والبرهان

map-fault-no-map = لا خريطة للعبة فيها حظ أو مضاعفة. يمكنك اختيار لعبة أخرى.
map-fault-not-on-map = الوضع { $place } ليس على هذه الخريطة.
map-fault-too-soon = ننهي الخطوة السابقة أولًا.
map-fault-divisor = نقسم على عدد صحيح من 2 إلى { $most }.
map-fault-no-remainders = نكتب البواقي الذهبية، مثل 1، أو <bdi dir="ltr">1, 5</bdi>.
map-fault-remainder =
    لا يمكن أن يكون باقي القسمة على { $divisor } هو { $remainder }. الباقي دائمًا أصغر من { $divisor }.
map-fault-start = خريطتك لا تصل إلى هناك. نبدأ النمط عند { $latest } أو قبله.
map-fault-missing-reply = نختار حركة في كل سطر.
map-fault-another-team = أنت الآن في فريق آخر، وله خريطته الخاصة.
cap-map-entries = بلغت هذه الخريطة أقصى عدد للتغييرات: { $most }.

projector-map-instructions = حللوا اللعبة من نهايتها. ضعوا علامة على كل وضع يخسر فيه حتمًا من عليه الدور.
projector-maps-heading = ما تقوله خرائطنا: { $board }
projector-maps-key =
    { $maps ->
        [0] لم تبدأ أي خريطة بعد.
       *[other] كلما امتلأت العملة، زادت الخرائط التي تعدّها ذهبية. عدد الخرائط حتى الآن: { $maps }.
    }
projector-maps-wait = تمتلئ العملة بعد أن يضع معظمكم علامة عليها.
projector-maps-disagree = نختلف حول { $places }. من يقنعنا؟
projector-maps-start-small = ابدؤوا من النهاية. هل يمكن أن يفوز من يلعب من هنا؟

map-level-begun = بدء الخريطة
map-level-sound = خريطة سليمة
map-level-pattern = اكتشاف النمط
map-level-proof = إتمام البرهان
map-reached-place = الخريطة تخطئ أو تتوقف عند { $place }.
map-reached-sound = الخريطة سليمة.
map-reached-pattern = الخريطة سليمة، وتم اكتشاف نمطها.
map-reached-proof = الخريطة سليمة، وتمت برهنة نمطها.
map-was-corrected = عدد مرات تصحيحها بعد اعتراض: { $times }.
map-was-the-teams = كانت الخريطة للفريق كله.
room-map-help = تبين كل خانة أول موضع تخطئ فيه الخريطة أو تتوقف، أو المرحلة التي بلغتها.
room-map-at = عند { $place }
room-map-stuck-at = تعثر عند { $place }
room-map-stuck = تعثر في الخطوة التالية
room-map-corrections = التصحيحات: { $count }
room-finished-every-map = من أنهوا كل الخرائط: { $finished } من { $students }.
summary-found-by-map = في خريطة لم تحتج إلى تصحيح.
summary-helped-heading = إتقان بمساعدة · { $count }
summary-helped-note = في خريطة صححتها الاعتراضات، أو بعد شرحك.
summary-only-team-maps = خريطة الفريق لا تبين من فهم، أما الاختبار فيبين ذلك.
summary-maps-heading = خرائط الطلاب
summary-map-stopped = { $name } (عند { $place })
