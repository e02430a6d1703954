debrief-university-wording = صياغة جامعية
debrief-plain-wording = صياغة بسيطة
step-show-whole-map = عرض الخريطة كاملة
seat-question-from-games = من مبارياتكم
gold-next-number = ما العدد الذهبي التالي؟
gold-next-place = ما الوضع الذهبي التالي؟
gold-start = نبدأ من النهاية. إذا جاء دورنا ولم تبق حركة، فقد خسرنا. نلوّن هذا الوضع بالذهبي.
gold-start-last-loses = نبدأ من النهاية. إذا جاء دورنا ولم تبق حركة، فقد فزنا. الذهبي هو حيث لا مفر من الخسارة.
gold-guess-tap = هيا نضغط على أول وضع تخسر منه كل الحركات.
gold-guess-sent = إجابتك: { $place }. هيا ننظر إلى الشاشة الكبيرة.
gold-votes-key = الأعداد الصغيرة هي أصواتكم.
formal-next = ما الوضع التالي من النوع P؟
formal-start =
    في الوضع P (الذهبي) يفوز اللاعب السابق، وفي الوضع N يفوز اللاعب التالي. في اللعب العادي، كل وضع نهائي من النوع
    P.
formal-start-last-loses =
    في الوضع P (الذهبي) يفوز اللاعب السابق، وفي الوضع N يفوز اللاعب التالي. في اللعب المعكوس (ميزير)، كل وضع نهائي
    من النوع N.
formal-congruence = n ≡ { $residues } (mod { $divisor })
formal-lower-bound = n ≥ { $least }
formal-letter-lost = P
formal-letter-won = N

gold-guess-right = نعم! الوضع { $place } ذهبي.
gold-so-far = من يأتي دوره عند وضع ذهبي يخسر: { $places }. وإذا أمكننا الوصول إلى وضع ذهبي فزنا.
gold-answer = باللون الذهبي: { $places }
gold-why = لماذا؟ هذه كل الحركات من { $place }. تحت كل حركة رد يعيد الخصم إلى وضع ذهبي.
gold-why-last-move = لماذا؟ كل حركة من { $place } هي آخر حركة، وآخر حركة تخسر.
gold-why-some-last-moves = الحركة التي لا رد تحتها هي آخر حركة، وهي خاسرة.
gold-why-more-moves = وللحركات التي لا يتسع لها المكان ردود أيضًا.
gold-whole-heading = الخريطة كاملة
gold-whole = لا حركة تنقلنا من ذهبي إلى ذهبي. ومن أي وضع آخر توجد حركة تصل إلى الذهبي. لذلك نتحرك دائمًا إلى الذهبي.
gold-repeats = يتكرر النمط كل { $period }.
reason-every-move-has-a-reply = مهما فعلنا هنا، فللطرف الآخر رد يفوز به.
projector-right-moves = عدد الحركات الصحيحة: { $moves }.
formal-so-far = آخر ما نعرف أنه من النوع P هو { $places }. كل وضع له حركة إلى وضع P يكون من النوع N.
formal-answer = { $places } من النوع P
formal-why = كل وضع تالٍ للوضع { $place } هو من النوع N، كما تبين الحركة المرسومة تحته.
formal-whole-heading = أوضاع P
formal-rule = إذا كان المتبقي n، فإن أوضاع P هي { $formula }.
formal-whole =
    لا حركة تصل بين اثنين منها، ومن كل وضع آخر غير نهائي يمكن بلوغ أحدها. وبالاستقراء على الحجم، فإن الانتقال إلى
    وضع P يضمن الفوز.
formal-reason = هذه الحركة تترك وضعًا من النوع P، فيمكن مواجهة أي رد عليها.
formal-tree-heading = الاستقراء العكسي على شجرة اللعبة
formal-tree =
    نصنّف أوراق الشجرة وفق القواعد. وكل عقدة أخرى تكون N إذا كان لها ابن من النوع P، وإلا فهي P. إذن في كل لعبة
    منتهية ذات معلومات تامة، بلا حظ ولا تعادل، لأحد اللاعبين استراتيجية فوز (زيرميلو).
