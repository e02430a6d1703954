### The parts that several pages share.

layout-offline = لا يوجد اتصال. نحاول من جديد…
layout-unsent = لم يصل طلبك. يمكنك الضغط مرة أخرى.
page-title = { $name } · Last Coin

language-name = العربية
language-label = اللغة
language-forget = استخدام لغة الغرفة، أو لغة متصفحي
language-model-translated =
    كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي، ولم يدققها أحد من أهل اللغة. طريقة إرسال تصحيح
    موجودة في <code translate="no" dir="ltr">docs/translating.md</code> في الدليل المرفق مع Last Coin.
language-back = رجوع

frame-label = صفحات المعلم
frame-rooms = الغرف
frame-classes = الفصول
frame-games = المكتبة
frame-settings = الإعدادات

pager-newer = الأحدث
pager-older = الأقدم

qr-label = رمز QR
verdict-right = صحيح
verdict-mistake = خطأ
verdict-no-choice = لا يوجد اختيار أفضل
countdown-up = حان وقت الاختيار!

status-counted = وصلنا إلى <b class="count">{ $count }</b>
status-left = الباقي <b class="count">{ $count }</b> { pieces }
status-previous-take = آخر حركة كانت { $amount }
status-your-move =
    { $move-kind ->
        [count] وصلت إلى { $count }.
        [draw] سحبت { $move }.
        [queen] تحركت { $move }.
       *[take] أخذت { $move }.
    }

chain-heading = المباراة حتى الآن
watchers-heading = رأي الجمهور عند { $position }
watchers-other = غير ذلك

piece-joker-letter = ج

turn-where-to = إلى أين
turn-which-pile = من أي { pile }
turn-count-to-where = العد حتى
turn-who-starts = من يبدأ
turn-how-many = العدد
turn-pile = { $letter }، والعدد هناك { $count }
turn-first = أولًا
turn-first-means = أنا أبدأ
turn-second = ثانيًا
turn-second-means = الخصم يبدأ
turn-reaches = حتى { $count }
turn-leaves = يبقى { $count }
turn-suggestions = اقتراحات: { $count }
turn-answers = إجابات: { $count }
turn-fewer = أقل
turn-more = أكثر
turn-amount-range = من { $least } إلى { $most }
turn-choose-pile = من أي { one-piece } نبدأ الأخذ؟ هيا نضغط.
turn-choose-bar = هيا نضغط على كومة، ثم نختار العدد.
turn-choose-amount = هيا نختار العدد.
turn-why-not =
    { $piece ->
        [counting] هذه زيادة { $amount }. يمكنك زيادة { $allowed }.
        [cards] هذا يعني سحب { $amount }. يمكنك سحب { $allowed }، من اليسار.
        [tiles] هذا يعني أخذ { $amount }. يمكنك أخذ { $allowed }، من اليسار.
       *[other] هذا يعني أخذ { $amount }. يمكنك أخذ { $allowed }، من النهاية.
    }
turn-queen-cannot = لا تصل الملكة إلى هناك. يمكنك الضغط على مربع فيه نقطة.
turn-that-leaves = سيبقى { $piles }.
turn-pile-left = { $count } في ({ $letter })

turn-play = ألعب
turn-play-order = ألعب { $order }
turn-suggest = أقترح على فريقي
turn-suggest-move = أقترح { $move } على فريقي
turn-answer = أجيب
turn-answer-move = إجابتي: { $move }
turn-vote = تصويت
turn-vote-move = صوتي: { $move }
turn-change = أغيّر اقتراحي
turn-change-move = أغيّره إلى { $move }
turn-play-count = أعد حتى { $number }
turn-suggest-count = أقترح العد حتى { $number }
turn-answer-count = إجابتي: العد حتى { $number }
turn-change-count = أغيّره إلى العد حتى { $number }

rule-fields-reach = الأخذ من
rule-fields-reach-one = كومة واحدة
rule-fields-reach-equal = كومة، أو عدة أكوام بالتساوي
rule-fields-last = من يأخذ الأخيرة
rule-fields-last-wins = يفوز
rule-fields-last-loses = يخسر

bracket-bye = تأهل مباشر
bracket-out = (خرج)
bracket-nobody = لا أحد
bracket-awaits-winner = من؟
bracket-awaits-champion = البطل
bracket-games-won = مرات الفوز
bracket-withdrew = انسحب
bracket-walkover = فوز بالانسحاب
bracket-walkovers = فوز بالانسحاب: { $walkovers }
bracket-struck-out = بعد انسحاب { $teams }، لا تُحسب لأحد مبارياتهم ولا الفوز بانسحابهم.
bracket-record = <b>{ $wins }</b> <span class="soft">من { $games }</span>
bracket-round-of = { $round } من { $rounds }
bracket-tie-rule =
    { $teacher ->
        [yes] الفريق الأكثر فوزًا يواجه المعلم. عند التعادل نرجع إلى المباريات بين الفرق المتعادلة، ثم إلى ترتيب عشوائي
            حُدد في البداية.
       *[no] الفريق الأكثر فوزًا يواجه الكمبيوتر. عند التعادل نرجع إلى المباريات بين الفرق المتعادلة، ثم إلى ترتيب
            عشوائي حُدد في البداية.
    }

versus = { $left } ضد { $right }
game-line-replayed = استُبعدت لتُلعب من جديد
game-line-superseded = استُبعدت بسبب تصحيح
game-line-stopped = توقفت قبل نهايتها
game-line-awarded = فوز { $winner } بقرار من المعلم
game-line-won =
    { $moves ->
        [zero] فوز { $winner } دون أي حركة
        [one] فوز { $winner } بعد حركة واحدة
        [two] فوز { $winner } بعد حركتين
        [few] فوز { $winner } بعد { $moves } حركات
        [many] فوز { $winner } بعد { $moves } حركة
       *[other] فوز { $winner } بعد { $moves } حركة
    }
game-line-in-play = جارية، والحركات حتى الآن: { $moves }

score-share = { $percentage } ({ $right } من { $asked })
score-no-evidence = لا أدلة
chart-other-moves =
    { $answers ->
        [1] حركة أخرى
       *[other] حركات أخرى
    }
