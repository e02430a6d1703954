### Boards, rules, positions and moves.

pieces =
    { $count ->
        [zero] من { several-pieces.definite }
        [one] من { several-pieces.definite }
        [two] من { several-pieces.definite }
        [few] { several-pieces }
        [many] { one-piece.accusative }
       *[other] { one-piece }
    }
one-piece =
    { $piece ->
       *[coins] عملة
        [stones] حجر
        [sticks] عود
        [counting] عدد
        [queen] مربع
        [cards] ورقة
        [tiles] بلاطة
    }
    .accusative =
        { $piece ->
           *[coins] عملة
            [stones] حجرًا
            [sticks] عودًا
            [counting] عددًا
            [queen] مربعًا
            [cards] ورقة
            [tiles] بلاطة
        }
several-pieces =
    { $piece ->
       *[coins] عملات
        [stones] أحجار
        [sticks] أعواد
        [counting] أعداد
        [queen] مربعات
        [cards] أوراق
        [tiles] بلاطات
    }
    .definite =
        { $piece ->
           *[coins] العملات
            [stones] الأحجار
            [sticks] الأعواد
            [counting] الأعداد
            [queen] المربعات
            [cards] الأوراق
            [tiles] البلاطات
        }
pile =
    { $piece ->
        [sticks] صف
       *[other] كومة
    }
    .single =
        { $piece ->
            [sticks] صف واحد
           *[other] كومة واحدة
        }

board-21-coins = 21 عملة
board-warm-up =
    إحماء: { $stones ->
        [zero] بلا أحجار
        [one] حجر واحد
        [two] حجران
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
board-count-to = العد حتى { $target }
board-game-of-six = لعبة الستة
board-two-rows = صفان
board-seven-rows = سبعة صفوف
board-classic-nim = نيم الأصلية: { $piles }
board-last-coin-loses = آخر عملة تخسر
board-doubling = المضاعفة
board-queen = حصار الملكة
board-jokers = الجوكر
board-tiles = بلاطات المفاجآت

board-size = { $piles } من { several-pieces.definite }
board-one-pile = { $count } { pieces }
board-equal-piles =
    { $piece ->
        [sticks]
            { $piles ->
                [zero] { $piles } صف، في كل منها { $count } { pieces }
                [one] { $piles } صف، في كل منها { $count } { pieces }
                [two] { $piles } صف، في كل منها { $count } { pieces }
                [few] { $piles } صفوف، في كل منها { $count } { pieces }
                [many] { $piles } صفًا، في كل منها { $count } { pieces }
               *[other] { $piles } صف، في كل منها { $count } { pieces }
            }
       *[other]
            { $piles ->
                [zero] { $piles } كومة، في كل منها { $count } { pieces }
                [one] { $piles } كومة، في كل منها { $count } { pieces }
                [two] { $piles } كومة، في كل منها { $count } { pieces }
                [few] { $piles } أكوام، في كل منها { $count } { pieces }
                [many] { $piles } كومة، في كل منها { $count } { pieces }
               *[other] { $piles } كومة، في كل منها { $count } { pieces }
            }
    }
board-queen-from = الملكة من { $square }
board-takes = أخذ { $amounts }
board-takes-any = أخذ حر
board-takes-double = أخذ حتى الضعف
board-takes-from-several = من عدة أكوام معًا
board-last-loses = الأخيرة تخسر
board-with-jokers = مع الجوكر

rule-size = عدد { several-pieces.definite } { $piles }.
rule-equal-piles = { $size }.
amounts-range = من { $least } إلى { $most }
rule-amounts =
    { $piece ->
        [counting] نزيد في العد { $amounts } كل مرة.
        [queen] نحرك الملكة { $amounts } { pieces } لليسار أو لأسفل أو قطريًا، نحو العلم.
        [cards] نسحب { $amounts } { pieces }.
        [tiles] نأخذ { $amounts } { pieces } من اليسار.
       *[other] نأخذ { $amounts } { pieces }.
    }
rule-amounts-from-one = نأخذ { $amounts } { pieces } من { pile.single }.
rule-amounts-from-several = نأخذ { $amounts } { pieces } من { pile.single }، أو العدد نفسه من أكثر من { pile }.
rule-any =
    { $piece ->
        [counting] نزيد في العد كما نريد.
        [queen] نحرك الملكة أي عدد من المربعات لليسار أو لأسفل أو قطريًا، نحو العلم.
       *[other] نأخذ أي عدد من { several-pieces.definite }.
    }
rule-any-from-one = نأخذ أي عدد من { several-pieces.definite } من { pile.single }.
rule-any-from-several =
    نأخذ أي عدد من { several-pieces.definite } من { pile.single }، أو العدد نفسه من أكثر من { pile }.
rule-double =
    { $piece ->
        [counting] نزيد في العد ما لا يتجاوز ضعف الحركة السابقة.
        [queen] نحرك الملكة مسافة لا تتجاوز ضعف الحركة السابقة لليسار أو لأسفل أو قطريًا، نحو العلم.
       *[other] نأخذ من { several-pieces.definite } ما لا يتجاوز ضعف الحركة السابقة.
    }
rule-double-from-one = نأخذ من { pile.single } ما لا يتجاوز ضعف الحركة السابقة.
rule-double-from-several =
    نأخذ من { pile.single } ما لا يتجاوز ضعف الحركة السابقة، أو العدد نفسه من أكثر من { pile }.
rule-opening-leaves-one = الحركة الأولى حرة، بشرط أن يبقى 1 على الأقل.
rule-opening-leaves-two = الحركة الأولى حرة، بشرط أن يبقى 2 على الأقل.
rule-jokers =
    { $jokers ->
        [zero] لا يوجد جوكر.
        [one] بين الأوراق جوكر: من يسحبه يلعب مرة أخرى.
        [two] هناك ورقتا جوكر: من يسحب واحدة يلعب مرة أخرى.
        [few] هناك { $jokers } أوراق جوكر: من يسحب واحدة يلعب مرة أخرى.
        [many] هناك { $jokers } ورقة جوكر: من يسحب واحدة يلعب مرة أخرى.
       *[other] هناك { $jokers } ورقة جوكر: من يسحب واحدة يلعب مرة أخرى.
    }
rule-hidden-symbols = تحتها مفاجآت: { $symbols }.
rule-symbol-again = «مرة أخرى» (دور إضافي)
rule-symbol-plus-two = «زائد اثنين» (نأخذ اثنتين أيضًا)
rule-symbol-sweep = «المكنسة» (تكنس كل ما بلونها)
rule-last-move-wins = من يلعب آخر حركة ممكنة يفوز.
rule-last-move-loses = من يلعب آخر حركة ممكنة يخسر.
rule-last-count-wins = لا يجوز تجاوز { $target }. من يلعب آخر حركة ممكنة يفوز.
rule-last-count-loses = لا يجوز تجاوز { $target }. من يلعب آخر حركة ممكنة يخسر.
rule-last-piece-wins =
    { $piece ->
        [counting] من يقول { $target } يفوز.
        [queen] من يصل إلى العلم يفوز.
       *[other] من يأخذ آخر { one-piece } يفوز.
    }
rule-last-piece-loses =
    { $piece ->
        [counting] من يقول { $target } يخسر.
        [queen] من يصل إلى العلم يخسر.
       *[other] من يأخذ آخر { one-piece } يخسر.
    }

position-count = وصل العد إلى { $count }.
position-queen = تبعد الملكة عن العلم { $across } لليمين و{ $up } لأعلى.
position-one-pile = الباقي { $count } { pieces }.
position-piles = { $piles }.
position-pile = { $count } في ({ $letter })
position-tiles = من اليسار: { $colours }.
colour-red = أحمر
colour-green = أخضر
colour-blue = أزرق
colour-yellow = أصفر
standing-at = عند { $place }
standing-left = الباقي { $piles }

move-from-piles = { $amount } من ({ $letters })
move-queen-left = { $amount } لليسار
move-queen-down = { $amount } لأسفل
move-queen-diagonally = { $amount } قطريًا
move-first = أولًا
move-second = ثانيًا
move-label =
    { $move-kind ->
        [first] اللعب أولًا
        [second] اللعب ثانيًا
        [count] زيادة { $move }
        [draw] سحب { $move }
        [queen] التحرك { $move }
       *[take] أخذ { $move }
    }
debrief-order-question = نلعب أولًا أم ثانيًا؟
move-question =
    { $piece ->
        [queen] إلى أين نتحرك؟
        [counting] إلى كم نعد؟
       *[other] ماذا نأخذ؟
    }
last-move =
    { $move-kind ->
        [count] حركة { $player }: العد حتى { $count }.
        [draw] حركة { $player }: سحب { $move }.
        [queen] حركة { $player }: { $move }.
       *[take] حركة { $player }: أخذ { $move }.
    }

surprise-joker = جوكر!
surprise-again = مرة أخرى!
surprise-plus-two = «زائد اثنين» أخذت البلاطتين التاليتين أيضًا.
surprise-sweep =
    { $colour ->
       *[red] «المكنسة» كنست كل البلاطات الحمراء.
        [green] «المكنسة» كنست كل البلاطات الخضراء.
        [blue] «المكنسة» كنست كل البلاطات الزرقاء.
        [yellow] «المكنسة» كنست كل البلاطات الصفراء.
    }
surprise-again-swept = كُنست «مرة أخرى»، فلم تفعل شيئًا.
surprise-plus-two-swept = كُنست «زائد اثنين»، فلم تفعل شيئًا.
surprise-sweep-swept = كُنست «المكنسة»، فلم تفعل شيئًا.
surprise-same-side = الطرف نفسه يلعب مرة أخرى.
