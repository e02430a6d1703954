### Homework, sign-in cards and marks.

homework-label = الواجب
homework-due = آخر موعد: { $day }
homework-left-to-do = المهام الباقية: { $goals }
homework-all-done = تم كل شيء. أحسنت!
homework-done-late = تم كل شيء، مع تأخير بسيط.
homework-closed = أُغلق هذا الواجب بقرار من المعلم.
homework-goal-beat = الفوز على الكمبيوتر في «{ $board }»
homework-goal-check = النجاح في اختبار «{ $board }»
homework-goal-invent = اختراع لعبة، ولعبها حتى النهاية
homework-goal-met = ✓ تم
homework-spare-board = التدريب على «{ $board }»
homework-begin-check = أبدأ<span class="unseen"> الاختبار</span>
homework-invent = أخترع
homework-tries-left =
    { $tries ->
        [0] انتهت المحاولات. عليك إخبار المعلم.
       *[other] المحاولات الباقية: { $tries }
    }
homework-check-not-yet = ليس بعد. هيا نلعب ضد الكمبيوتر، ونلاحظ كيف يفوز، ثم نحاول من جديد.
homework-stop-game = إيقاف هذه المباراة
homework-to-card = بطاقتي وواجباتي
seat-fresh-start = لديك فرصة من المعلم للبدء من جديد.
feedback-heading = من المعلم · { $board }
feedback-sound = السبب الذي كتبته يفسر النتيجة.
feedback-not-sound = السبب الذي كتبته لا يفسر النتيجة بعد.

card-heading = الدخول ببطاقتك
card-code-label = ما الحروف العشرة التي على بطاقتك؟
card-sign-in = دخول
card-none = ليست معي بطاقة
card-ask-teacher = ليست معك بطاقة؟ يمكنك طلب بطاقتك من المعلم.
homework-not-you = ليس اسمك؟
join-use-card = معي بطاقة
join-with-card = دخول
join-not-card-holder = هذا ليس اسمي
own-rooms-title = واجباتي
own-rooms-hello = أهلًا يا { $name }
own-rooms-no-homework = لا واجبات عليك الآن.
own-rooms-join = أنضم إلى درس
own-rooms-earlier = ما فعلته من قبل
own-rooms-sign-out = الخروج، إن كان غيري يستخدم هذا الجهاز

homework-set = تكليف بواجب
homework-title-invent = اختراع لعبة
homework-set-heading = واجب لفصل { $class }
homework-unreachable =
    <b>لا يستطيع الطلاب الوصول إلى هذا الخادم من البيت.</b> سيعمل الرابط على هذه الشبكة فقط، وما دام
    Last Coin يعمل. للعمل من البيت، تلزم استضافته على عنوان عام.
homework-boards = الألعاب
homework-goals = المطلوب منهم
homework-set-beat = الفوز على الكمبيوتر في كل لعبة
homework-set-check = النجاح في اختبار اللعبة الأولى
homework-set-invent = اختراع لعبة، وتوقع من يفوز بها
homework-due-label = آخر موعد: نهاية يوم
homework-instructions = التعليمات، إن وُجدت
homework-way-in = طريقة دخول الطلاب
homework-way-in-cards = يحصل الطلاب على بطاقات، لكل بطاقة رابط خاص، فلا يعرض رابط الواجب أي أسماء.
homework-way-in-names =
    السماح لهم بالضغط على أسمائهم بدلًا من ذلك. عندها يمكن لكل من معه الرابط رؤية الأسماء واستخدام أحدها.

homework-is-due = آخر موعد لواجب <b>{ $name }</b> هو { $day }.
homework-was-due = آخر موعد لواجب <b>{ $name }</b> كان { $day }.
homework-tally = أكملوا: { $done }. بدؤوا: { $begun }. لم يبدؤوا: { $waiting }.
homework-copy = نسخ الرابط
homework-copied = تم النسخ
homework-link-is-local = يعمل هذا الرابط على هذه الشبكة فقط، ولا يعمل من البيت.
homework-link-new-tab = في Canvas أو Moodle، يرجى ضبط الرابط ليُفتح في علامة تبويب جديدة.
homework-needs-cards = يحتاج الطلاب إلى بطاقاتهم لهذا. <a>يمكنك طباعتها، أو إرسال الرابط الخاص بكل منهم إليه</a>.
homework-check-heading = الاختبار
homework-tries-in-hand = المحاولات المتبقية: { $tries }
homework-read-inventions = قراءة الألعاب المخترعة ({ $count })
homework-change = تغيير الموعد، أو إغلاق الواجب
homework-close = إغلاق الواجب
homework-reopen = إعادة فتح الواجب
confirm-homework-heading = إغلاق هذا الواجب؟
confirm-homework = لن يستطيع أحد إكماله، ولو بتأخير. ويبقى ما أنجزوه. ويمكن إعادة فتحه من صفحته.
homework-fresh-start = منح بداية جديدة
confirm-fresh-start-heading = منح { $name } بداية جديدة؟
confirm-fresh-start = لن يُحتسب ما أُنجز بهذا الاسم، وتعود كل محاولات الاختبار من جديد. لا يمكن التراجع عن هذا.

answers-judge = هل التوقع صحيح؟ تقييم ورد
answers-prediction-right = التوقع صحيح.
answers-prediction-wrong = التوقع خاطئ.
answers-reply-label = ردك، وسيظهر في صفحة الطالب
answers-send-reply = إرسال الرد

cards-about =
    بالبطاقات يصل الطلاب إلى مقاعدهم وواجباتهم من أي جهاز. يمكنك طباعتها وقصها، أو إرسال الرابط الخاص بكل منهم إليه.
cards-export = تنزيل الروابط
cards-copy = نسخ الرابط<span class="unseen">: { $name }</span>
cards-make = إنشاء البطاقات ({ $count })
cards-type-at = يمكنك مسح الرمز، أو كتابته في { $address }
cards-type-in-class = نأخذ العنوان من المعلم، ونفتحه، ونكتب هذا الرمز. إنه سر لك وحدك.
cards-replace = تبديل هذه البطاقة<span class="unseen">، بطاقة { $name }</span>
confirm-card-heading = تبديل بطاقة { $name }؟
confirm-card = تتوقف البطاقة القديمة عن العمل، ويُسجل خروج كل جهاز استخدمها. ويبقى العمل محفوظًا.
confirm-card-button = تبديلها

marks-title = الدرجات
marks-heading = إضافة درجات إلى ملف درجاتك
marks-nothing-yet = ستظهر الدرجات بعد أول درس أو واجب لهذا الفصل.
marks-about = بعد اختيار ملف درجاتك، يعود إليك الملف نفسه بعمود إضافي، جاهزًا للاستيراد.
marks-for = الدرجة عن
marks-for-lesson = المشاركة في { $name }، يوم { $day }
marks-for-homework = واجب: { $name }، بتاريخ { $day }
marks-for-all-lessons = المشاركة في كل الدروس
marks-for-help =
    في الدرس، الدرجة كاملة لمن أجابوا كلما سمح الوقت، سواء أصابوا أم أخطؤوا، ودرجة الغياب 0. أما درجة
    الواجب فبحسب المهام المنجزة حتى الآن، ولو بتأخير.
marks-column = اسم العمود الجديد
marks-points = الدرجة العظمى
marks-file = ملف درجاتك
marks-file-help = ملف CSV مصدَّر من Canvas أو Moodle أو جدول بيانات. لا يُحفظ منه شيء.
marks-match = مطابقة الأسماء
matches-heading = الأسماء المتطابقة: { $matched } من { $rows }
matches-unmatched = أسماء لا تطابق أحدًا، أو تطابق أكثر من شخص: { $rows }. يمكنك تحديد أصحابها، أو ترك درجاتها فارغة.
matches-in-file = في ملف درجاتك
matches-in-class = في الفصل، مع الدرجة
matches-who-is = لمن اسم { $name }
matches-nobody = لا أحد: تبقى فارغة
matches-could-be = هل المقصود { $student }؟
matches-columns = قراءة الأسماء من أعمدة أخرى
matches-name-column = الأسماء الكاملة، أو الأسماء الأولى
matches-last-name-column = أسماء العائلة، إن كان لها عمود
matches-no-column = لا يوجد
matches-again = إعادة المطابقة
matches-student-and-mark = { $student }: <b>{ $mark }</b>
matches-student-without-mark = { $student }: بلا درجة، فالاسم لم يكن في الفصل وقتها
matches-spare = في الفصل، ودون مطابقة: { $names }.
matches-download = تنزيل ملف الدرجات
matches-importing =
    في Canvas، يُستورد الملف ويُجعل العمود مهمة جديدة. وفي Moodle، يُطابق الطلاب بالبريد الإلكتروني، ويُربط
    العمود ببند تقدير له الدرجة العظمى نفسها.

gradebook-too-large = الملف أكبر من { $megabytes } ميجابايت، أو أسطره أكثر بكثير مما في فصل.
gradebook-workbook = هذا مصنف. يرجى حفظه بصيغة CSV، واختيار الملف الناتج.
gradebook-not-text = هذا ليس ملف درجات نصيًا. يرجى تصديره بصيغة CSV، واختيار الملف الناتج.
gradebook-open-quote = في السطر { $line } علامة تنصيص لا تُغلق. يرجى تصدير ملف الدرجات من جديد.
gradebook-no-names = لم نجد أسماء في هذا الملف. يلزمه عمود مثل «الاسم» أو Name.
gradebook-heading-taken = في ملف الدرجات عمود بهذا الاسم. يرجى اختيار اسم آخر.
gradebook-heading-forbidden =
    في { $system }، يُهمَل العمود الذي في اسمه «{ $words }» أو يُقرأ خطأً. يرجى اختيار اسم آخر.
gradebook-heading-unwritable = هذا الملف لا يقبل بعض حروف اسم العمود. يرجى اختيار اسم بحروف أبسط.
