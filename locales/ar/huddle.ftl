### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = هيا نضع خطة معًا
huddle-try-things = يمكنك التجريب هنا. لا يرى ذلك أحد غيرك.
huddle-ready = فريقنا جاهز
huddle-you-are-ready = فريقك جاهز. يمكنك مواصلة التجريب.
huddle-all-ready = كل الفرق جاهزة.
huddle-time-left = وقت التشاور: { $clock }
huddle-teams-ready = الفرق الجاهزة: { $ready } من { $teams }

plan-title = خطتنا
plan-label = خطتنا في جملة واحدة
plan-write = يمكنكم كتابتها هنا
plan-change = تغييرها
plan-from-before = وضع فريقك خطته قبل وصولك. يمكنك سؤاله عنها.
plan-question = كيف سيحاول فريقك الفوز؟
plan-readers = لا يراها أي فريق آخر أثناء المباريات. وقد تُعرض بعدها بقرار من المعلم.
plan-save = حفظ خطتنا

plans-heading = كيف تغيرت خطط الفرق
plans-before-draw = قبل القرعة
plans-before-round = قبل: { $round }
plans-show-or-erase = عرض الخطط أو محوها
plans-erase = محو خطط الفريق
confirm-erase-plans-heading = محو خطط فريق { $team }؟
confirm-erase-plans = ستُمحى نهائيًا كل خطة كتبها هذا الفريق في هذه الغرفة.

plans-put-up = عرض الخطط
plans-take-down = إخفاء الخطط
plans-wall-heading = ما خططت له الفرق
plans-at-first = في البداية: { $plan }
plans-more-teams = فرق أخرى كتبت خططًا: { $teams }.
