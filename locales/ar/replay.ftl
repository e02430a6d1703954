### A recorded game, move by move, for the teacher.

replay-title = إعادة العرض
replay-deciding-move = الحركة الحاسمة
replay-deciding-order = الاختيار الحاسم
replay-hide-verdicts = إخفاء التقييم
replay-show-verdicts = إظهار التقييم
replay-step-order = من يبدأ
replay-step-move = الحركة { $number } من { $moves }
replay-step-end = بعد آخر حركة
replay-strip-order = اللعب
replay-strip-first = أولًا
replay-strip-second = ثانيًا
replay-lenses = رسم توضيحي فوق المباراة

replay-previous = الحركة السابقة
replay-next = الحركة التالية
replay-play = تشغيل
replay-stop = إيقاف
replay-slider = الحركة
replay-go = انتقال
replay-project = إظهار على شاشة العرض
replay-ask-class = سؤال الفصل
replay-play-on = اللعب من هنا

replay-nobody-chose = لم يختر أحد من يبدأ
replay-started = البداية من نصيب { $player }
replay-chose =
    { $move-kind ->
        [first] اختيار { $player }: اللعب أولًا
        [second] اختيار { $player }: اللعب ثانيًا
        [count] حركة { $player }: زيادة { $move }
        [queen] حركة { $player }: { $move }
       *[take] حركة { $player }: أخذ { $move }
    }
replay-won = فوز { $player }
replay-unfinished = وصلت المباراة إلى هنا

replay-right-order = اختيار صحيح.
replay-wrong-order = كان الاختيار الآخر أفضل.
replay-first-was-right = خطأ. كان الفوز ممكنًا باللعب <b>أولًا</b>.
replay-second-was-right = خطأ. كان الفوز ممكنًا باللعب <b>ثانيًا</b>.
replay-winning-move = حركة فائزة.
replay-best-move = من أفضل الحركات.
replay-only-move = كانت الحركة الوحيدة.
replay-no-better-choice = لم يكن هناك اختيار أفضل من غيره.
replay-gave-up-chance = ضاع بهذا { $percentage } من فرصة الفوز. كان الأفضل { $moves }.
replay-moves-and-more = { $moves } (وهناك { other-move-count })
replay-mistake =
    { $piece ->
        [counting] خطأ. كان الفوز ممكنًا بزيادة <b>{ $moves }</b>.
        [queen] خطأ. كان الفوز ممكنًا بالتحرك <b>{ $moves }</b>.
       *[other] خطأ. كان الفوز ممكنًا بأخذ <b>{ $moves }</b>.
    }

replay-by-student = بواسطة { $student }.
replay-by-student-after = بواسطة { $student }، بعد { $seconds } ث.
replay-by-you = لعبتها أنت.
replay-by-you-after = لعبتها أنت بعد { $seconds } ث.
replay-by-clock = لعبها المؤقت.
replay-by-clock-after = لعبها المؤقت بعد { $seconds } ث.
replay-by-computer = لعبها الكمبيوتر.
replay-by-computer-after = لعبها الكمبيوتر بعد { $seconds } ث.
replay-by-rota = البداية بالتناوب في كل ثنائي.
replay-by-vote = اختيار بالتصويت.

replay-team-said = اقتراحات من يلعبون
replay-watchers-said = رأي الجمهور
replay-names-and-more = { $names } و{ $count } غيرهم

replay-line-ups = المشاركون
replay-line-up-empty = لم يكن في هذا الفريق أحد.
replay-member-joined = { $student } (انضمام عند الحركة { $number })
replay-member-left = { $student } (مغادرة عند الحركة { $number })
replay-member-joined-and-left = { $student } (انضمام عند الحركة { $first }، ومغادرة عند الحركة { $last })

replay-correct = تصحيح هذه المباراة
replay-undo = التراجع عن آخر حركة
replay-start-again = إعادتها من البداية
replay-award = احتسابها لصالح { player-within }
replay-move-for = اللعب بدلًا من { player-within }
replay-undone = تراجع عن الحركة { $number }: { $move }، وكانت حركة { player-within }.
