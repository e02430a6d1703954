### The teacher's dashboard, and the pages for signing in.

dashboard-title = الغرف
dashboard-heading = لعبة «21 عملة» مع فصلك
dashboard-about =
    خمسة فرق تأخذ بالدور عملة أو اثنتين أو ثلاثًا، ومن يأخذ آخر عملة يفوز. ثم يواجه البطل كمبيوترًا لا يخطئ أبدًا.
dashboard-open-room = فتح غرفة
dashboard-room-options = إضافة عنوان أو جائزة، أو تغيير الفرق
dashboard-no-classes = الغرفة لا تحتاج إلى فصل. يمكنك <a>إضافة فصل</a> لمتابعته على مدى الدراسة وتكليفه بواجبات.
dashboard-your-rooms = غرفك
dashboard-no-rooms = لا غرف بعد. تُحفظ هنا كل غرفة تُفتح، مع كل مبارياتها.
dashboard-room-live = نشطة
dashboard-room-finished = انتهت
dashboard-room-unfinished = لم تكتمل
dashboard-student-count = الطلاب: { $count }
dashboard-game-count = المباريات: { $count }

settings-yours = أجهزتك
settings-try = التأكد من أن الهواتف تصل إلى هذا الكمبيوتر.
settings-phone = إدارة الدرس أثناء التجول بين الطلاب.
settings-devices = الأجهزة المسجلة بحسابك: { $count }.
settings-password = يمكنك تسجيل الدخول باسم { $name }.
settings-no-password = يمكنك اختيار واحدة، للدخول دون الرابط.
settings-sign-out = تسجيل الخروج من هذا المتصفح
settings-time-zone = التواريخ ومواعيد التسليم حسب المنطقة الزمنية لمتصفحك: { $zone }.
settings-server = هذا الخادم
settings-network = اختيار العنوان الذي يُعطى للهواتف.
settings-backups = الاحتفاظ بنسخة من كل شيء.
settings-colleagues = دعوة الزملاء، أو إعادة تعيين كلمات مرورهم.
settings-names-kept = تبقى الأسماء إلى حين محوها بنفسك.
settings-names-erased =
    { $months ->
        [zero] تُمحى الأسماء بعد { $months } شهر.
        [one] تُمحى الأسماء بعد شهر.
        [two] تُمحى الأسماء بعد شهرين.
        [few] تُمحى الأسماء بعد { $months } أشهر.
        [many] تُمحى الأسماء بعد { $months } شهرًا.
       *[other] تُمحى الأسماء بعد { $months } شهر.
    }
settings-free-play-is-on = يمكن للزوار <a>اللعب دون فصل</a>، إلا إذا أمكنهم الاستعانة به في مسابقة.
settings-free-play-turn-off = تعطيل ذلك
settings-free-play-is-off = اللعب دون فصل معطل.
settings-free-play-turn-on = تفعيله

devices-heading = الأجهزة المسجلة
devices-about =
    الهاتف الذي مسح رمزًا يمكنه إدارة غرف اليوم، ولبقية الأجهزة كل صلاحياتك. يرجى تسجيل خروج أي جهاز مفقود أو غير
    معروف لك.
devices-unknown = متصفح
devices-by-link = برابط بدء التشغيل · { $date }
devices-by-code = بمسح رمز · { $date }
devices-by-password = بكلمة مرورك · { $date }
devices-this-one = هذا الجهاز
devices-sign-out = تسجيل الخروج
devices-sign-out-others = تسجيل خروج الكل عدا هذا الجهاز

password-about =
    بالاسم وكلمة المرور يمكنك تسجيل الدخول من أي متصفح. ويظل الرابط الذي يعرضه Last Coin صالحًا.
    تحتاج كلمات المرور إلى https لتبقى سرية.
password-signs-out = تغيير كلمة المرور أو إزالتها يسجل خروجك من كل المتصفحات الأخرى.
password-save = حفظ
password-remove = إزالة كلمة مروري

sign-in-title = تسجيل الدخول
sign-in-heading = تسجيل الدخول
sign-in-name = الاسم
sign-in-password = كلمة المرور
sign-in-button = دخول
sign-in-for-owner = إن كان Last Coin يعمل على جهازك، فيكفي تشغيله من جديد لتسجيل دخولك.

invitation-heading = اختيار كلمة مرور
invitation-name = سيكون دخولك باسم
invitation-password = كلمة المرور
invitation-password-length = أقل عدد للحروف: { $least }.
invitation-button = حفظ وتسجيل الدخول

phone-code-title = استخدام هاتفي
phone-code-heading = إدارة الدرس من هاتفك
phone-code-warning =
    في الصفحة التالية رمز يتيح لأي هاتف <b>إدارة غرف اليوم</b>. يرجى التأكد من أن شاشتك لا تظهر على شاشة العرض.
phone-code-show = إظهار الرمز
phone-code-scan = يرجى مسح الرمز بهاتفك. يعمل مرة واحدة، وخلال دقيقتين فقط.
phone-code-link = رابط تسجيل الدخول
phone-code-hide = إخفاء الرمز
phone-code-use = استخدام هذا الهاتف جهازًا للتحكم
remote-heading = غرف اليوم
remote-no-rooms = لا توجد غرفة مفتوحة. يمكنك فتح غرفة من الكمبيوتر.
remote-about = يمكن لهذا الهاتف إدارة هذه الغرف لمدة 12 ساعة. ولأي شيء آخر، يرجى استخدام الكمبيوتر.
remote-see-computer = يرجى فتح المراجعة على الكمبيوتر.
