### Getting phones through to the teacher's computer.

network-title = الشبكة
network-heading = تفتح الهواتف العنوان <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    لا تصل الهواتف إلى <b translate="no">{ $address }</b>. يرجى توصيل هذا الكمبيوتر بالواي فاي، وتشغيل
    Last Coin دون <code translate="no"><bdi dir="ltr">--bind</bdi></code>.
network-container = يعمل Last Coin داخل حاوية، ولا يرى عنوان هذا الكمبيوتر.
network-choose-heading = اختيار العنوان
network-fixed =
    حُدد هذا العنوان بالخيار <code translate="no"><bdi dir="ltr">--public-url</bdi></code> عند تشغيل Last Coin.
network-automatic = ترك الاختيار لبرنامج Last Coin
network-virtual = (شبكة VPN أو افتراضية)
network-type-one = أو كتابة عنوان
network-use-typed = استخدام هذا العنوان
network-visited = نجح جهاز آخر في الاتصال
network-not-visited = لم يتصل أي جهاز آخر بعد

reach-title = فحص هاتف قبل الدرس
reach-scan = يرجى مسح الرمز بهاتف متصل بشبكة الواي فاي التي يستخدمها طلابك. تصبح هذه الصفحة خضراء عند اتصاله.
reach-or-type = أو كتابة <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = في انتظار هاتف…
reach-worked = نجح الأمر: اتصل هاتف
reach-worked-note = يمكن للطلاب على هذه الشبكة الانضمام. في قاعة أخرى أو على شبكة أخرى، يرجى إعادة الفحص.
reach-again = فحص هاتف آخر
reach-phone-got-through = هذا الهاتف يصل إلى Last Coin
reach-same-computer = هذا كمبيوتر المعلم نفسه. يرجى فتح الرمز على هاتف.
reach-nothing-happens = لا يحدث شيء
reach-still-nothing = لا شيء حتى الآن

reach-cause-wifi =
    <b>هل الهاتف على شبكة الواي فاي نفسها؟</b> يرجى إيقاف بيانات المحمول عليه. شبكة الضيوف وشبكة العاملين
    منفصلتان غالبًا.
reach-cause-address = <b>هل هذا الكمبيوتر على VPN، أو على شبكتين؟</b> يرجى إيقاف VPN، ومسح الرمز الجديد.
reach-choose-address = اختيار العنوان للهواتف
reach-cause-firewall =
    <b>هل يمنع جدار الحماية الاتصال بهذا الكمبيوتر؟</b> إن سأل عن السماح لبرنامج Last Coin، فيرجى السماح له، على
    الشبكات العامة أيضًا.
reach-windows-heading = على Windows، إن لم تكن لديك صلاحيات المسؤول
reach-windows =
    عندها يحجب Windows برنامج Last Coin مهما كان الزر الذي ضغطته، ولا تنفع نقطة الاتصال. يمكنك تكليف الدعم
    الفني بتنفيذ هذا مرة واحدة، في موجه الأوامر بصلاحيات المسؤول:
reach-windows-meanwhile = حتى ذلك الحين، يمكنك اللعب على السبورة، أو طلب استضافة Last Coin على خادم.
reach-cause-isolation =
    <b>هل تعزل الشبكة الأجهزة بعضها عن بعض؟</b> هذا شائع في المدارس. يمكنك تشغيل نقطة اتصال من هاتف، وتوصيل هذا
    الكمبيوتر وهاتف من كل فريق بها، ومسح الرمز الجديد. لا حاجة إلى الإنترنت.
reach-cause-hosted = إن لم يفتح الهاتف هذا العنوان، فيرجى سؤال الدعم الفني: هل تحجبه الشبكة؟
reach-whiteboard =
    <b>اللعب على السبورة.</b> لا يحتاج إلى هواتف ولا شبكة. يكفي فتح غرفة وشاشة عرضها، فتأتي الفرق وتلمس العملات.
reach-hosting = <b>أو طلب استضافته.</b> يستطيع الدعم الفني وضع Last Coin على خادم، والطريقة في دليله.
