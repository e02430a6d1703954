### Getting into a room, on a student's phone.

front-heading = الانضمام إلى فصلك
front-code-label = ما الحروف الخمسة التي على الشاشة الكبيرة؟
front-next = التالي
front-free-play = ألعب دون فصل
front-earlier-rooms = أرجع إلى درس كنت فيه
front-teacher-link = أنا أدير الدرس

join-title = الانضمام
join-titled-room = { $title } · الغرفة { $code }
join-carry-on = أتابع باسم { $name }
join-was-that-you = هل دخلت بهذا الاسم من هاتف آخر؟ <a>يمكنك استرجاع مقعدك</a>.
join-lost-seats = هل بدأت اللعب من قبل؟ يكفي الضغط على اسمك.
join-locked = هذه الغرفة مقفلة
join-ask-to-unlock = يمكنك طلب فتحها من المعلم.
join-try-again = أحاول مرة أخرى
join-tap-name = أين اسمك؟
join-not-listed = اسمي ليس هنا
join-nickname-heading = هل نبدأ اللعب؟
join-nickname-note = سنعطيك لقبًا.
join-name-heading = ما اسمك؟
join-name-label = اسمك
join-team-label = فريقك
join-smallest-team = أنضم إلى أصغر فريق
join-team-size = { $count }<span class="unseen"> حتى الآن</span>
join-only-team = مكانك مع فريق { $team }.
join-button = أنضم
join-recover-link = عندي مقعد على هاتف آخر

recover-heading = استرجاع مقعدك
recover-nickname-label = اللقب الذي حصلت عليه
recover-name-label = الاسم الذي دخلت به
recover-code-label = رمز مقعدك، إن كان معك
recover-use-code = أستخدم رمزي
recover-ask-teacher = ليس معي رمز: أطلب من المعلم
recover-join-link = أنضم باسم جديد
