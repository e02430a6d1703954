### The winning strategies. Students must see none of these messages before the reveal.

lens-number-line = الأعداد الخاسرة
lens-groups = المجموعات
lens-chain = أزواج الحركات
lens-mirror = المرآة
lens-columns = الأعمدة الثنائية
lens-squares = المربعات الآمنة
lens-fibonacci = مجموع فيبوناتشي
lens-chances = الفرص
lens-nearest = الأوضاع الخاسرة

explain-smallest-heading = نبدأ بأصغر حالة
explain-number-line-heading = نفكر من النهاية
explain-groups-heading = نفكر بمجموعات من { $size }
explain-chain-heading = نجعل مجموع كل حركتين { $sum }
explain-mirror-heading = نلعب مثل المرآة
explain-columns-heading = نُبقي كل عمود زوجيًا
explain-squares-heading = نقف على مربع آمن
explain-fibonacci-heading = نفككه إلى أعداد فيبوناتشي
explain-chances-heading = نقارن الفرص
explain-nearest-heading = نعرف أين نترك الخصم
explain-induction-heading = هذا اسمه الاستقراء العكسي
explain-symmetry-heading = هذه الحيلة اسمها التماثل

explain-after-move =
    { $move-kind ->
        [count] نبدأ بزيادة { $move }، فنصل إلى هنا.
        [draw] نبدأ بسحب { $move }، فيبقى هذا.
        [queen] نبدأ بالتحرك { $move }، فنصل إلى هنا.
       *[take] نبدأ بأخذ { $move }، فيبقى هذا.
    }
explain-after-losing-move = كل حركة أولى تخسر. هذا ما يبقى بعد إحداها: { $move }.
explain-last-take-was-one = آخر حركة كانت 1.
explain-smallest = الدور على الخصم، ومهما فعل فالفوز لنا.
explain-reply =
    { $move-kind ->
        [count] يزيد الخصم { $move }، فنزيد { $reply }.
        [draw] يسحب الخصم { $move }، فنسحب { $reply }.
        [queen] يتحرك الخصم { $move }، فنتحرك { $reply }.
       *[take] يأخذ الخصم { $move }، فنأخذ { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] يزيد الخصم { $move }: هذه آخر حركة، وبها يخسر.
        [draw] يسحب الخصم { $move }: هذه آخر حركة، وبها يخسر.
        [queen] يتحرك الخصم { $move }: هذه آخر حركة، وبها يخسر.
       *[take] يأخذ الخصم { $move }: هذه آخر حركة، وبها يخسر.
    }
explain-all-gold = الأعداد الذهبية: { $numbers }. من يأتي دوره عندها يخسر، فنتركها للخصم دائمًا.
explain-gold-goes-on = وتستمر الأعداد الذهبية بلا نهاية، بفرق { $step } كل مرة.
explain-set-last-aside = نضع الأخيرة جانبًا، للخصم.
explain-groups =
    { $spare ->
        [0] { groups-made }، بلا باقٍ.
       *[other] { groups-made }، ويبقى { $spare }.
    }
groups-made =
    { $piece ->
        [counting] الأعداد الباقية تكوّن { group-count } من { $size }
       *[other] { several-pieces.definite } تكوّن { group-count } من { $size }
    }
group-count =
    { $groups ->
        [zero] { $groups } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتين
        [few] { $groups } مجموعات
        [many] { $groups } مجموعة
       *[other] { $groups } مجموعة
    }
explain-no-whole-group = الباقي لا يكوّن مجموعة من { $size }، فتكفيه حركة واحدة.
explain-groups-advice =
    { $spare ->
        [0] من عليه الدور يضطر إلى كسر مجموعة، والطرف الآخر ينهيها.
       *[other]
            { $piece ->
                [counting] نزيد { $spare }. فيضطر الخصم إلى كسر مجموعة، ونحن ننهيها.
               *[other] نأخذ { $spare }. فيضطر الخصم إلى كسر مجموعة، ونحن ننهيها.
            }
    }
explain-chain =
    { $piece ->
        [counting] من عدد ذهبي، مهما زاد الخصم، نزيد ما يكمل المجموع إلى { $sum }.
       *[other] من عدد ذهبي، مهما أخذ الخصم، نأخذ ما يكمل المجموع إلى { $sum }.
    } فنصل إلى العدد الذهبي التالي.
explain-mirror-whole = لكل { pile } توأم بالحجم نفسه. ما يفعله الخصم بأحدهما نفعله بالآخر: ومن يقلد يلعب آخر حركة.
explain-mirror-broken = ليس لكل { pile } توأم بالحجم نفسه. نصنع التوائم إن أمكن، ثم نقلد كل حركة.
explain-induction =
    نبدأ من النهاية حيث الحل سهل، ثم نرجع حركة بعد حركة. وبالفكرة نفسها نخطط للرحلات والادخار وحركات الشطرنج.
explain-symmetry =
    النصفان المتساويان يبقيان متساويين إذا قلدنا كل حركة. نكتشف ذلك بالتفكير من النهاية، واسمه الاستقراء العكسي.
explain-grundy = الأخذ محدود، فنبدأ بتصغير كل { pile } إلى العدد الذي بعد السهم.
explain-nim-sum = نفكك كل عدد إلى 1، 2، 4، 8 وهكذا، دون تكرار أي منها.
explain-bottom-row = في الصف الأخير نكتب 1 تحت كل عمود عدد خاناته الذهبية فردي.
explain-leave-even = نترك دائمًا عددًا زوجيًا من الخانات الذهبية في كل عمود.
explain-leave-even-last-loses =
    نترك عددًا زوجيًا من الخانات الذهبية في كل عمود. وعندما يبقى عمود الآحاد وحده، نجعله فرديًا.
explain-columns-lost = هنا يخسر من عليه الدور.
explain-columns-won = هنا يمكن أن يفوز من عليه الدور.
explain-leave-nim-sum = نترك دائمًا مجموع نيم يساوي 0.
explain-leave-nim-sum-last-loses =
    نترك دائمًا مجموع نيم يساوي 0، إلى أن لا تبقى قيمة أكبر من 1، وعندها نترك مجموع نيم يساوي 1.
explain-squares =
    من يأتي دوره على مربع فيه دائرة ذهبية يخسر. لا توجد حركة من مربع ذهبي إلى آخر، ومن أي مربع غيرها
    توجد حركة تصل إلى أحدها.
explain-squares-axes = المحور الأفقي للكومة A، والرأسي للكومة B.
explain-squares-cropped = هذا هو الركن الأقرب إلى النهاية.
explain-fibonacci = نكتب الباقي مجموعًا من الأعداد 1، 2، 3، 5، 8، 13… بدءًا بالأكبر: { $sum }. ثم نأخذ أصغر جزء.
explain-fibonacci-last-loses =
    نطرح 1 من الباقي، ونكتب الناتج مجموعًا من الأعداد 1، 2، 3، 5، 8، 13… بدءًا بالأكبر: { $sum }. ثم نأخذ
    أصغر جزء.
explain-fibonacci-allowed = وهو هنا { $smallest }.
explain-fibonacci-not-allowed = وهذا غير مسموح هنا، فيخسر من عليه الدور.
explain-decided = حُسمت المباراة.
explain-chances = عندما يبقى { $count } { pieces }، فهذه فرصة الفوز لكل حركة، إذا لعب الطرفان بعدها أفضل لعب.
explain-nothing-lost = لا يوجد قرب النهاية وضع خاسر لمن عليه الدور.
explain-nearest = من يأتي دوره في أحد هذه الأوضاع يخسر: { $positions }. نقود الخصم إليها.
explain-nearest-doubling = من يأتي دوره في أحد هذه الأوضاع، بعد أخذ 1، يخسر: { $positions }. نقود الخصم إليها.

outlook-over-won = لم تبقَ حركة. فاز الطرف الذي عليه الدور.
outlook-over-lost = لم تبقَ حركة. خسر الطرف الذي عليه الدور.
outlook-chance = مع أفضل لعب، يفوز الطرف الذي عليه الدور في { $share } من المباريات.
outlook-chance-with-moves = مع أفضل لعب، يفوز الطرف الذي عليه الدور في { $share } من المباريات، بأخذ { $moves }.
outlook-chance-can-lose = للحظ نصيب، فالخسارة ممكنة حتى دون أخطاء.
outlook-lost = يخسر الطرف الذي عليه الدور مهما فعل، إذا لم يخطئ خصمه.
outlook-won =
    { $piece ->
        [queen] يفوز الطرف الذي عليه الدور بالتحرك { $moves }.
        [counting] يفوز الطرف الذي عليه الدور بزيادة { $moves }.
       *[other] يفوز الطرف الذي عليه الدور بأخذ { $moves }.
    }
outlook-won-many-ways =
    { $piece ->
        [queen] يفوز الطرف الذي عليه الدور بالتحرك { $moves } (وهناك { other-move-count }).
        [counting] يفوز الطرف الذي عليه الدور بزيادة { $moves } (وهناك { other-move-count }).
       *[other] يفوز الطرف الذي عليه الدور بأخذ { $moves } (وهناك { other-move-count }).
    }
other-move-count =
    { $others ->
        [zero] { $others } حركة أخرى
        [one] حركة أخرى
        [two] حركتان أخريان
        [few] { $others } حركات أخرى
        [many] { $others } حركة أخرى
       *[other] { $others } حركة أخرى
    }

strategy-nim-sum = مجموع نيم (XOR) للأكوام هو { $sum }.
strategy-grundy = قيم جراندي للأكوام هي { $values }، ومجموع نيم (XOR) لها هو { $sum }.
strategy-losing-numbers = نترك للخصم دائمًا عددًا خاسرًا: { $numbers }.
strategy-first-losing-numbers = نترك للخصم دائمًا عددًا خاسرًا: { $numbers } وهكذا.
strategy-counting = هذه الأعداد هي مقدار ما بقي من العد.
strategy-fibonacci = نكتب حجم الكومة مجموعًا من أعداد فيبوناتشي، بدءًا بالأكبر: { $sum }.
strategy-fibonacci-last-loses =
    نطرح 1 من حجم الكومة، ونكتب الناتج مجموعًا من أعداد فيبوناتشي، بدءًا بالأكبر: { $sum }.
strategy-fibonacci-no-sum = نكتب حجم الكومة مجموعًا من أعداد فيبوناتشي، بدءًا بالأكبر.
strategy-fibonacci-last-loses-no-sum = نطرح 1 من حجم الكومة، ونكتب الناتج مجموعًا من أعداد فيبوناتشي، بدءًا بالأكبر.
strategy-fibonacci-advice = نأخذ أصغرها. وإن لم يكن ذلك مسموحًا، فالوضع خاسر.
strategy-nearest = نقود الخصم إلى وضع خاسر له. أقرب هذه الأوضاع إلى النهاية: { $positions }.
strategy-nearest-doubling = نقود الخصم إلى وضع خاسر له. أقرب هذه الأوضاع إلى النهاية، بعد أخذ 1: { $positions }.
strategy-chances = نجد أفضل حركة بحساب كل ترتيب ممكن لما تخفيه { several-pieces.definite }.

reason-ends-the-game = بهذا تنتهي المباراة، والفوز لك.
reason-gold-number =
    { $piece ->
        [counting] بهذا نصل إلى { $number }، وهو عدد ذهبي. مهما قال الخصم بعده، يمكنك الفوز.
       *[other] بهذا يبقى { $number }، وهو عدد ذهبي. مهما أخذ الخصم بعده، يمكنك الفوز.
    }
reason-twins = بهذا يصبح لكل { pile } توأم، فيمكنك تقليد كل ما يفعله الخصم.
reason-even-columns = بهذا يصبح كل عمود زوجيًا. أي حركة من الخصم تفسد ذلك، ويمكنك إصلاحه.
reason-safe-square = بهذا نقف على مربع ذهبي، ولا يستطيع الخصم الوصول منه إلى مربع ذهبي آخر.
reason-no-way-out = من هناك، مهما فعل الخصم، عندك رد يفوز.
reason-best-chance = للحظ نصيب، لكن هذا يعطي أفضل فرصة.
reason-starter-wins = من يبدأ هذه اللعبة عنده حركة فائزة، ويمكنه أن يبقى متقدمًا حتى النهاية.
reason-starter-loses = مهما فعل من يبدأ هذه اللعبة، فعند الطرف الآخر رد يفوز.
