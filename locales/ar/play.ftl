### Games that no room records.

play-title = اللعب
play-choose-heading = هيا نلعب
play-against = ضد من؟
play-against-beginner = الكمبيوتر: مبتدئ
play-against-learner = الكمبيوتر: متوسط
play-against-perfect = الكمبيوتر: لا يخطئ
play-against-friend = شخص معي، على هذا الجهاز
play-join-class = أريد الانضمام إلى فصلي

play-first-or-second = أولًا أم ثانيًا؟
play-your-turn = دورك.
play-you-win = الفوز لك!
play-computer-wins = فاز الكمبيوتر.
play-friend-turn = دور الطرف { $number }.
play-friend-wins = فاز الطرف { $number }!
play-again = ألعب مرة أخرى
play-choose-another = أختار لعبة أخرى

try-title = حركات بديلة
try-back = → رجوع إلى إعادة العرض
try-from = من الحركة { $number } · لا يُسجَّل شيء هنا
try-your-move = أنت مكان { player-within }. دورك.
try-you-win = الفوز لك.
try-computer-wins = فاز الكمبيوتر.
try-who-wins = من يفوز من هنا؟
try-start-again = البدء من جديد من الحركة { $number }
