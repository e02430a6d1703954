### Games that no room records.

play-title = اللعب
play-choose-heading = هيا نلعب
play-against = ضد من؟
play-against-beginner = الكمبيوتر: مبتدئ
play-against-learner = الكمبيوتر: متوسط
play-against-perfect = الكمبيوتر: لا يخطئ
play-against-friend = شخص معي، على هذا الجهاز
play-warm-up = إحماء: كم حجرًا؟
play-join-class = الانضمام إلى فصل

play-your-turn = دورك.
play-you-win = الفوز لك!
play-computer-wins = فاز الكمبيوتر.
play-choose-another = أختار لعبة أخرى
table-title = طاولة التجريب
table-turn = دور { $player }
table-undo = تراجع
table-start-again = البدء من جديد
table-computer-takes-over = ترك هذا الطرف للكمبيوتر
table-go-second = اللعب ثانيًا
table-swap-sides = تبديل الطرفين
table-play-both = اللعب بالطرفين
table-start-from = البدء من…
table-rows-label = كم العدد؟ لعدة صفوف نكتب <bdi dir="ltr">3, 5, 7</bdi>
table-takes-label = ما يمكن أخذه: <bdi dir="ltr">1-3</bdi>، أو <bdi dir="ltr">1,3,4</bdi>، أو «{ $any }»
table-lay-out = ترتيب القطع

table-back-to-replay = → رجوع إلى إعادة العرض
table-from-move = من الحركة { $number } · لا يُسجَّل شيء هنا
table-who-wins = من يفوز من هنا؟
