### The teacher's classes.

lists-title = الفصول
lists-heading = الفصول
lists-yours = فصولك
lists-about = الفصل اختياري. معه يضغط الطلاب على أسمائهم بدل كتابتها، ويمكنك متابعة كل منهم من درس إلى درس.
lists-student-count = الطلاب: { $count }
lists-make = إضافة فصل
lists-paste = لصق الأسماء، كل اسم في سطر
lists-file = أو اختيار ملف
lists-file-help =
    جدول بيانات، أو CSV، أو ملف مصدَّر من Canvas أو Moodle أو Blackboard أو Google Classroom. لا يُحفظ إلا
    الأسماء والفرق.
lists-check = تدقيق الأسماء

preview-title = تدقيق الأسماء
preview-back = → البدء من جديد
preview-gone = لم تعد هذه المعاينة محفوظة. يرجى لصق الأسماء أو اختيار الملف من جديد.
preview-heading = تدقيق الأسماء
preview-list-name = اسم الفصل
preview-list-name-example = رياضيات الثالث الإعدادي
preview-save = حفظ الفصل
preview-compare = عرض ما سيتغير
preview-student-count = الطلاب: { $count }
preview-header = السطر { $line } فيه عناوين الأعمدة
preview-encoding = إن بدت الحروف غريبة، يمكنك اختيار أبجدية أخرى
preview-encoding-option = { $label } ({ $name })
preview-reread = إعادة القراءة
preview-keep = إبقاء
preview-keep-line = إبقاء السطر { $line }
preview-name-on-line = الاسم في السطر { $line }
preview-team-on-line = الفريق في السطر { $line }
preview-column = محتوى العمود { $number }
preview-kept-note = الأعمدة المظللة هي ملفك. لا يُحفظ إلا الأسماء المحددة وفرقها.

preview-role-unused = غير مستخدم
preview-role-name = الاسم كاملًا
preview-role-first = الاسم الأول
preview-role-middle = الاسم الأوسط
preview-role-last = اسم العائلة
preview-role-team = الفريق
preview-role-name-and-team = الاسم ثم الفريق
preview-role-members = أعضاء فريق واحد

preview-why-title = فوق القائمة
preview-why-heading = عنوان
preview-why-not-a-student = ليس من الطلاب
preview-why-no-name = بلا اسم
preview-why-hidden = مخفي في المصنف
preview-why-repeated = مكرر
preview-why-too-long = حروفه أكثر من { $most }

doubt-encoding = لا يذكر الملف ترميز حروفه، فهذا تخمين. يرجى التأكد من شكل الحروف.
doubt-teams-or-marks =
    قد يكون أحد الأعمدة للفرق، أو للدرجات أو الملاحظات. يرجى تحديد المقصود.
doubt-stray-quote = في السطر { $line } علامة تنصيص غير مغلقة، وقد أُهملت.
doubt-other-sheets = توجد أسماء في عدة صفحات من المصنف. قُرئت { $sheet } فقط.
doubt-unknown-header = قد يكون في السطر { $line } عناوين الأعمدة، لكن كلماته غير معروفة هنا.
doubt-several-columns = قد تكون الأسماء في أكثر من عمود. يرجى التأكد من الأعمدة المستخدمة وترتيبها.
doubt-name-or-team = قد يكون آخر كل سطر جزءًا من الاسم، أو فريقًا. يرجى التأكد من طريقة قراءته.
doubt-teams-from-above = وُضع الطلاب الذين بلا فريق في الفريق المذكور فوقهم.
doubt-several-classes = يبدو أن في القائمة أكثر من فصل.
doubt-repeated = الاسم { $name } مكرر في القائمة. يُحسب كل مرة لشخص مختلف.
doubt-odd-name = «{ $name }» لا يبدو اسمًا واحدًا.
doubt-hidden = تُركت الأسطر المخفية في المصنف، وعددها { $rows }.
doubt-dropped = الأسطر المتروكة: { $rows }. يرجى التأكد من خلوها من أسماء الطلاب.

encoding-unicode = أي لغة
encoding-western = أوروبا الغربية
encoding-central = أوروبا الوسطى
encoding-baltic = البلطيق
encoding-cyrillic = السيريلية
encoding-greek = اليونانية
encoding-turkish = التركية
encoding-hebrew = العبرية
encoding-arabic = العربية
encoding-vietnamese = الفيتنامية
encoding-thai = التايلاندية
encoding-simplified-chinese = الصينية المبسطة
encoding-traditional-chinese = الصينية التقليدية
encoding-japanese = اليابانية
encoding-korean = الكورية
encoding-other = أخرى

class-list-title = الفصل
class-list-open-room = فتح غرفة لفصل { $class }
class-tabs = أقسام صفحة الفصل
class-tab-progress = التقدم
class-tab-students = الطلاب والفرق
class-tab-cards = بطاقات الدخول
class-list-tap-help = يمكنك الضغط على اسم لتصحيحه أو نقله أو أرشفته أو محوه.
class-list-archived = في الأرشيف
class-list-namesake = هذا الاسم لشخص آخر أيضًا. يرجى إضافة حرف يميزه، ليعرف كل منهما أين يضغط.
class-list-add-heading = إضافة اسم
class-list-student-name = الاسم
class-list-student-team = الفريق، إن وُجد
class-list-add = إضافة
class-list-newer-heading = استخدام قائمة أحدث
class-list-newer-help = سيظهر لك أولًا ما سيتغير.
class-list-adopt-label = غرفة فُتحت دون فصل
class-list-adopt-help = تُربط الأسماء المتطابقة فورًا. ويمكنك ربط الباقي بعد ذلك.
class-list-adopt = ضمها إلى هذا الفصل
class-list-rename = تغيير اسم الفصل
class-list-delete = حذف هذا الفصل

progress-student = الاسم
progress-no-lessons = كل درس يُفتح لهذا الفصل سيكون عمودًا هنا.
progress-have-it = يعرفون الخطة: { $have } من { $came }
progress-found-it = ★ اكتشاف
progress-has-it = ✓ إتقان
progress-not-yet = ليس بعد
progress-too-few = إجابات قليلة
progress-absent = غياب
progress-not-in-class = خارج الفصل وقتها
progress-done = ✓ تم
progress-done-late = ✓ تم بتأخير
progress-begun = قيد الحل، { $met } من { $goals }
progress-not-started = لم يبدأ الحل
progress-homework-done = واجب · تم { $done } من { $students }
progress-taking-part = المشاركة
progress-taking-part-note = الغياب عن درس يُحسب 0
progress-moved = في فصل آخر الآن
progress-key =
    <b>اكتشاف</b>: الوصول إلى الخطة دون مساعدة. <b>إتقان</b>: تطبيقها بعد شرحك، أو في خريطة صححتها الاعتراضات. هذه
    تقديرات تساعد على اختيار الدرس التالي، وليست درجات.
progress-unlinked = أسماء كُتبت في { $room } وليست في القائمة: { $seats }. <a>تحديد أصحابها</a>.
progress-missed-erasure =
    في { $room } تلف، فلم يصل المحو إلى كل ما فيها. قد تبقى فيها كتابات شخص محوت اسمه. <a>حذف تلك الغرفة</a>.
progress-export-workbook = تصدير إلى Excel
progress-export-csv = تصدير بصيغة CSV

newer-heading = ما سيتغير في { $class }
newer-nothing = لا شيء. القائمة مطابقة للفصل.
newer-unchanged = أسماء تبقى كما هي: { $count }.
newer-name-and-team = { $name } ({ $team })
newer-added = الجديد في القائمة
newer-add = إضافة
newer-is-really = هذا اسم { $student }
newer-leave-out = عدم الإضافة
newer-changed = ما تغير
newer-becomes = من { $before } إلى { $after }
newer-comes-back = رجوع { $student } من الأرشيف
newer-missing = أسماء ليست في القائمة
newer-missing-help = تبقى سجلاتها محفوظة. وأي اسم اخترته أعلاه يبقى في الفصل.
newer-archive = أرشفة { $student }
newer-apply = تنفيذ هذه التغييرات

pupil-back = → رجوع إلى { $list }
pupil-move-label = فصل آخر
pupil-move = النقل إليه
pupil-archive = أرشفة
pupil-archive-help = عند ترك الفصل. تتوقف الغرف عن عرض الاسم، ويبقى سجله.
pupil-unarchive = إرجاع من الأرشيف
pupil-erase = محو الاسم والكتابات
