### The first screen of the teacher's review.

summary-nothing-yet = لم يلعب أحد بعد.
summary-only-practice = المستويات والروبوتات للتدريب، فلا تبيّن من فهم. الاختبار يبيّن ذلك.
summary-no-answers = لُعبت المباريات دون هواتف، فلا توجد بيانات فردية للطلاب.
summary-too-few-answers = الإجابات أقل من أن تبين من يعرف الخطة.
summary-nobody-found = لم يجد أحد الخطة بعد.
summary-nobody-did-find = لم يجد أحد الخطة دون مساعدة.
summary-have-found = من وجدوا الخطة حتى الآن: { $count }.
summary-found = من وجدوا الخطة بأنفسهم: { $count }.
summary-have-it = من يعرفونها الآن: { $count }.

summary-tabs = أقسام المراجعة
summary-tab-summary = الملخص
summary-tab-games = المباريات
summary-tab-students = الطلاب
summary-tab-details = الإحصاءات
summary-go-to-room = الذهاب إلى الغرفة
summary-practice = تدريب لمن يحتاجون إليه ({ $count })
summary-more-boards = { $boards } وغيرها ({ $count })

summary-found-heading = وجدوها بأنفسهم · { $count }
summary-found-nobody = لا يظهر ذلك في إجابات أحد.
summary-found-since = منذ «{ $period }».
summary-probably = { $name } (على الأرجح)
summary-got-heading = فهموها بعد الشرح · { $count }
summary-got-heading-waiting = فهموها بعد الشرح
summary-got-note = أصابوا في أوضاع جديدة عليهم، أو في مباريات لاحقة.
summary-got-secret = لم تُشرح الخطة بعد. المناقشة تشرحها، ثم يبين الاختبار من يعرفها.
summary-got-unchecked = يبين الاختبار من يعرفها الآن، ويستغرق نحو دقيقتين.
summary-got-cannot-check = ليس في هذه اللعبة ما يصلح لاختبار. ستبين المباريات القادمة من يعرف الخطة.
summary-not-yet-heading = ليس بعد · { $count }
summary-not-yet-before = قبل الكشف.
summary-not-yet-nobody = لا أحد.
summary-no-habit = لا نمط واضح.
summary-not-confirmed = بدا من المباريات أنهم وجدوا الخطة، لكن ذلك لم يظهر بعدها.
summary-unknown = الإجابات لا تكفي لنعرف · { $count }
summary-absent = الغياب: { $names }.
summary-not-started = من لم يبدؤوا: { $names }.
summary-more-students = و{ $count } غيرهم

habit-completes = إكمال مجموع الدورين إلى { $sum }، حتى حين يكون ذلك خطأ.
habit-copies = تقليد حركة الخصم.
habit-same-amount = أخذ { $amount } دائمًا.
habit-avoids-last = اللعب كأن من يأخذ الأخيرة يخسر.
habit-chases-last = اللعب كأن من يأخذ الأخيرة يفوز.
habit-near-end-only = إجابات صحيحة قرب النهاية فقط.

summary-saw-from = رأى الفصل طريق الفوز حين كان الباقي { $count } { pieces } أو أقل
summary-saw-nothing = كثيرًا ما أضاع الفصل الفوز، حتى قرب النهاية
summary-chart-note = الإجابات الصحيحة قبل الكشف، حسب العدد الباقي. التخمين يعطي { $percentage }.
summary-game-heading = مباراة تستحق النقاش: { $one } ضد { opponent-within }
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
summary-game-seen = من رأوا الحل: { $right } من { $students }.
summary-replay-here = إعادة العرض هنا
summary-older-games = المباريات الأقدم في صفحة الغرفة.

summary-has-it-now = تحقق إتقان الخطة الآن.
summary-not-yet-now = لم يتحقق إتقان الخطة بعد.
summary-unknown-now = الإجابات بعد الكشف لا تكفي لنعرف.
summary-check-score = الاختبار: { $right } من { $answered }.
summary-later-play = المباريات بعد الكشف: { $right } من { $answered }.
summary-before-reveal = قبل الكشف: { $findings }
