### Pages for the teacher who runs the server.

backups-title = النسخ الاحتياطية
backups-heading = النسخ الاحتياطية
backups-about =
    النسخة الاحتياطية ملف واحد فيه كل الغرف، ويمكن إنشاؤها أثناء اللعب. يرجى تنزيلها، كي لا تبقى على القرص نفسه.
backups-make = إنشاء نسخة احتياطية الآن
backups-size = { $kilobytes } كيلوبايت
backups-delete = حذف<span class="unseen" translate="no"> { $file }</span>
backups-put-back = استعادة هذه النسخة
backups-restoring-keeps =
    تعود الغرف والفصول كما كانت. وتبقى كلمات المرور والبطاقات كما هي الآن، ويظل كل محو أو إزالة أو تسجيل خروج ساريًا.
backups-restoring = يرجى إيقاف Last Coin، وتنفيذ هذا في سطر الأوامر: <code translate="no">{ $command }</code>
backups-daily =
    ينشئ Last Coin نسخة يومية تلقائيًا. ويحفظ نسخ آخر 14 يومًا، بما لا يقل عن سبع نسخ. أما النسخة التي أنشأتها بنفسك
    فتبقى إلى حين حذفها.
backups-keep-erased-text = <a>النسخ الاحتياطية التي ما زالت تحتوي على ما مُحي: { $count }</a>. ستُستبدل خلال 14 يومًا.
backups-erased-text-goes = تحتوي على شيء مُحي بعد إنشائها، وستُستبدل.
backups-erased-text-stays = تحتوي على شيء مُحي بعد إنشائها، وتبقى إلى حين حذفها.
backups-replace-daily = الاستبدال الآن

disk-damaged = <b>قاعدة البيانات تالفة</b>، فقد لا تُفتح بعض الغرف، وقد يفشل النسخ الاحتياطي.
disk-restore =
    للرجوع إلى آخر نسخة سليمة، يرجى إيقاف Last Coin وتنفيذ هذا في سطر الأوامر:
    <code translate="no">{ $command }</code>
disk-no-backup = ليس في مجلدها نسخة احتياطية سليمة. يرجى تصدير الغرف التي تهمك ما دامت تُفتح.
disk-tell-the-owner = يرجى إبلاغ من يدير هذا الخادم.
disk-failing = <b>لا يمكن حفظ أي شيء.</b> قد يكون القرص ممتلئًا. سيستمر اللعب بعد إخلاء بعض المساحة.
disk-low = بقي في القرص { $megabytes } ميجابايت فقط. يرجى إخلاء بعض المساحة قبل درسك القادم.

colleagues-title = المعلمون الآخرون
colleagues-heading = المعلمون الآخرون
colleagues-send-link = يرجى إرسال هذا الرابط إلى { $name }. يعمل مرة واحدة خلال أسبوع، ولن يظهر مرة أخرى.
colleagues-invite-heading = دعوة الزملاء
colleagues-invite-about =
    يختار المدعوون كلمات مرورهم، ولا يرون إلا غرفهم وفصولهم ومبارياتهم. تحتاج كلمات المرور إلى https لتبقى سرية.
colleagues-name = اسم تسجيل الدخول
colleagues-invite = إنشاء رابط
colleagues-on-this-server = على هذا الخادم
colleagues-none = أنت فقط.
colleagues-room-count = الغرف: { $count }
colleagues-link-unused = لم يُستخدم الرابط
colleagues-reset = إعادة تعيين كلمة المرور
colleagues-remove = إزالة الحساب

names-heading = الغرف القديمة
names-about =
    يستطيع Last Coin محو الأسماء والإجابات المكتوبة من الغرف القديمة لكل المعلمين. ينشئ نسخة احتياطية أولًا، وتبقى
    المباريات. تنتظر الغرفة حتى يمر أسبوع دون استخدامها، وينتظر الواجب حتى يُغلق. ثم تختفي كل غرفة من صفحة فصلها، ولا
    تُحتسب في الدرجات.
names-clock-leapt =
    التاريخ على هذا الكمبيوتر هو { $date }، أي بعد آخر تشغيل لبرنامج Last Coin بوقت طويل. تحتفظ الغرف القديمة بالأسماء
    إلى حين <a>تأكيد صحة التاريخ</a>.
names-confirm-date = التاريخ على هذا الكمبيوتر هو <b>{ $date }</b>. يرجى عدم المتابعة إلا إذا كان صحيحًا.
names-months = عدد الأشهر بعد فتح الغرفة
names-months-note = عند ترك الخانة فارغة، تبقى الأسماء إلى حين محوها بنفسك.
names-confirm-heading =
    { $months ->
        [zero] محو أسماء الغرف بعد { $months } شهر؟
        [one] محو أسماء الغرف بعد شهر؟
        [two] محو أسماء الغرف بعد شهرين؟
        [few] محو أسماء الغرف بعد { $months } أشهر؟
        [many] محو أسماء الغرف بعد { $months } شهرًا؟
       *[other] محو أسماء الغرف بعد { $months } شهر؟
    }
names-confirm =
    { $rooms ->
        [0] لا توجد غرفة بهذا القدم بعد.
       *[other] الغرف التي بهذا القدم تفقد أسماءها الآن، وعددها { $rooms }.
    } لا يمكن التراجع عن المحو.
names-confirm-button = نعم، محو الأسماء
