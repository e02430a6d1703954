### The page that asks the teacher before something that cannot be undone.

confirm-title = هل نتابع؟
confirm-go-on = متابعة
confirm-cancel = ترك كل شيء كما هو

confirm-others-heading =
    { $games ->
        [zero] هذا لا يؤثر في مباريات أخرى
        [one] هذا يؤثر في مباراة أخرى
        [two] هذا يؤثر في مباراتين أخريين
        [few] هذا يؤثر في { $games } مباريات أخرى
        [many] هذا يؤثر في { $games } مباراة أخرى
       *[other] هذا يؤثر في { $games } مباراة أخرى
    }
confirm-others =
    { $games ->
        [1] عند المتابعة، تُستبعد هذه المباراة.
        [2] عند المتابعة، تُستبعد هاتان المباراتان.
       *[other] عند المتابعة، تُستبعد هذه المباريات.
    }
confirm-others-comfort = تبقى الحركات في السجل، وما يلزم لعبه يبدأ من جديد.
confirm-replay-heading = لعب هذه المباراة من جديد؟
confirm-replay = ستُستبعد، ولا يمكن إرجاعها. وتبقى حركاتها في السجل.
confirm-end-heading = إنهاء هذا النشاط؟
confirm-end = لن يمكن استئنافه. ويبقى في السجل كل ما لُعب حتى الآن.
confirm-end-games =
    { $games ->
        [1] هناك مباراة ما زالت جارية، وستتوقف.
        [2] هناك مباراتان ما زالتا جاريتين، وستتوقفان.
       *[other] المباريات التي ما زالت جارية ({ $games }) ستتوقف.
    }
confirm-end-button = إنهاء الآن

confirm-shuffle-heading = خلط الفرق؟
confirm-shuffle =
    يُوزع الجميع على الفرق من جديد، ولا يمكن إرجاع الفرق القديمة. تبقى المباريات المنتهية للطلاب الذين لعبوها،
    ويحتفظ كل فريق بمكانه في البطولة.
confirm-remove-heading = إزالة { $name } من الغرفة؟
confirm-remove = يُلغى المقعد، وتتوقف أي مباراة خاصة به. وتبقى حركاته في السجل.
confirm-remove-listed =
    يُلغى المقعد، وتتوقف أي مباراة خاصة به. تبقى حركاته في السجل، ويمكن لشخص آخر أخذ هذا الاسم. إن كان الأمر
    مجرد ضغط على اسم خاطئ، فالأفضل استخدام «هذا المقعد يخص…»، لينتقل العمل إلى الاسم الصحيح.
confirm-remove-button = إزالة
confirm-merge-heading = هل مقعد { $name } يخص في الحقيقة { $into }؟
confirm-merge = يُغلق مقعد { $name }، وتنتقل كل إجاباته ومبارياته إلى { $into }. لا يمكن التراجع عن هذا.
confirm-merge-button = نعم، هما شخص واحد
confirm-erase-heading = محو اسم { $name } مع الكتابات؟
confirm-erase = تبقى الحركات، برقم بدل الاسم، ويُسجَّل خروج الهاتف. لا يمكن التراجع عن هذا.
confirm-erase-backups =
    تُستبدل النسخ الاحتياطية التي أنشأها Last Coin تلقائيًا خلال 14 يومًا. أما الملفات المصدَّرة والنسخ التي طلبها أحد
    فتبقى كما هي.
confirm-erase-namesake = الاسم نفسه مسجل لشخص آخر، وستبقى بياناته. المقصود هنا هو الاسم المسجل هكذا: <b>{ $name }</b>.
confirm-erase-team = الفريق: { $team }.
confirm-erase-here = المحو من هذه الغرفة فقط.
confirm-erase-tapped = يبقى في الفصل اسم <b>{ $name }</b>، الذي اختير لهذا المقعد.
confirm-erase-listed =
    { $rooms ->
        [0] يُمحى الاسم من فصل { $class }، ولم يظهر في أي غرفة.
        [1] يُمحى الاسم من فصل { $class }، ومن الغرفة التالية.
        [2] يُمحى الاسم من فصل { $class }، ومن الغرفتين التاليتين.
       *[other] يُمحى الاسم من فصل { $class }، ومن الغرف التالية ({ $rooms }).
    }
confirm-erase-button = محو
confirm-anonymise-heading = محو أسماء هذه الغرفة؟
confirm-anonymise =
    سيُمحى العنوان، والأسماء والإجابات المكتوبة للطلاب، وعددهم { $students }. ويُسجَّل خروج هواتفهم، وتبقى المباريات.
    لا يمكن التراجع عن هذا.
confirm-anonymise-class = <b>تختفي الغرفة من صفحة فصلها، ولا تُحتسب بعد ذلك في درجات أحد.</b> ويحتفظ الفصل بقائمة طلابه.

confirm-announce-heading = إخبار الفصل بوجود خطة للفوز؟
confirm-announce = لن يعرفوا ما هي. لا يمكن التراجع عن هذا.
confirm-announce-button = إخبارهم
confirm-reveal-heading = كشف السر؟
confirm-reveal = سيرى الطلاب أي حركاتهم كانت صحيحة في: { $boards }. لا يمكن التراجع عن هذا.
confirm-reveal-button = كشفه
confirm-key-heading = إتاحة مفتاح حل الجزء { $part }؟
confirm-key =
    سيبين كل دفتر من كان يجب أن يفوز بكل مباراة في الجزء { $part }، وأول خطأ فيها. لا يمكن التراجع عن هذا.
confirm-key-button = إتاحته الآن
confirm-check-heading = إيقاف الاختبار؟
confirm-check = من لم يكملوا لن تصلهم أسئلة أخرى، وعددهم { $students }. يمكنك إعادة الاختبار من المراجعة.
confirm-check-button = إيقافه الآن
confirm-debrief-heading = بدء مناقشة مكان المناقشة الجارية؟
confirm-debrief =
    { $answers ->
        [0] ستُغلق المناقشة، وسيلزم بدؤها من جديد.
       *[other] لن تظهر على شاشة العرض إجابات الفصل فيها، وعددها { $answers }.
    }
confirm-debrief-button = بدء الجديدة

confirm-delete-button = حذف نهائي
confirm-list-heading = حذف فصل { $list }؟
confirm-list =
    لن يمكن متابعة طلابه من غرفة إلى غرفة، وعددهم { $students }. وتبقى الأسماء في الغرف التي استخدمته إلى
    حين محوها.
confirm-board-heading = حذف اللعبة { $board }؟
confirm-board = تُحذف من ألعابك المحفوظة. وتبقى المباريات التي لُعبت بها.
confirm-backup-heading = حذف هذه النسخة الاحتياطية؟
confirm-backup = لا يمكن إرجاع الملف <code translate="no">{ $file }</code>.
confirm-replace-backups-heading = استبدال النسخ الاحتياطية التي تحتوي على نص ممحو؟
confirm-replace-backups =
    تُنشأ نسخة احتياطية جديدة وتُفحص. ثم تُحذف هذه النسخ، ولن يمكنك الرجوع إليها:
    <code translate="no">{ $files }</code>

confirm-reset-heading = إعادة تعيين كلمة مرور { $name }؟
confirm-reset =
    يُسجل خروج الحساب من كل الأجهزة، وتتوقف كلمة مروره وأي رابط سابق عن العمل. وسيظهر لك رابط جديد لإرساله.
confirm-colleague-heading = إزالة حساب { $name }؟
confirm-colleague = يُسجل خروج الحساب من كل الأجهزة، وتنتقل إليك غرفه وفصوله ومبارياته. لا يمكن التراجع عن هذا.
