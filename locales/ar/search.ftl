### The teacher's pages that look across rooms.

search-heading = البحث عن مباريات
search-room = الغرفة
search-room-placeholder = العنوان أو الرمز
search-team = الفريق
search-student = اسم الطالب
search-exact = مطابقة الاسم كاملًا
search-pick-student = اختيار اسم واحد:
search-board = اللعبة
search-any-board = الكل
search-find = بحث
search-nothing-played = لم تُلعب أي مباراة بعد.
search-no-match = لا توجد مباراة مطابقة. يكفي جزء من الاسم.
search-no-exact-match = لا توجد مباراة تطابق هذا الاسم كاملًا.
search-matched = بمشاركة { $names }
search-matched-and-more = بمشاركة { $names } و{ $count } غيرهم
search-won = فوز
search-set-aside = مستبعدة
search-unfinished = لم تكتمل

compare-heading = مقارنة الغرف
compare-board = الغرف التي لُعبت فيها
compare-submit = مقارنة
compare-games = المباريات: { $count }
review-before-and-now = عدد الطلاب: { $students }. اكتشاف الخطة دون مساعدة: { $found }. إتقانها الآن: { $have }.
compare-accuracy-table = الدقة حسب البعد عن النهاية
compare-pieces-left = الباقي
compare-right = الصحيح
