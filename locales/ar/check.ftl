### The check: a few private questions after the reveal.

check-question-number = وحدك · السؤال { $number } من { $total } على الأكثر
check-their-move =
    { $move-kind ->
        [count] زاد الخصم { $move }، ووصل إلى { $count }.
        [queen] تحرك الخصم { $move }.
       *[take] أخذ الخصم { $move }.
    }
check-has-it = أتقنت الخطة!
check-not-yet = ليس بعد. طريقة الفوز في صفحتك.
check-stopped = انتهى الاختبار.
check-in-private = هذا الجهاز مشترك، لذلك لا يرى نتيجتك إلا المعلم.
check-score = إجاباتك الصحيحة: { $right } من { $answers }، في أوضاع جديدة عليك.

check-heading = من يعرف الخطة الآن؟
check-instructions = على هواتفكم أوضاع جديدة. أجيبوا دون مساعدة.
check-about = إجاباتكم لا تظهر إلا لكم وللمعلم.
check-progress = من أنهوا الاختبار: { $finished } من { $students }
check-results-heading = قبل وبعد
check-before = قبل الشرح
check-after = الآن
check-so-far = حتى الآن، هذا ما ستُظهره شاشة العرض.
check-found-it =
    { $students ->
        [1] وجد الخطة دون مساعدة
        [2] وجدا الخطة دون مساعدة
       *[other] وجدوا الخطة بأنفسهم
    }
check-have-it =
    { $students ->
        [1] يعرف الخطة
        [2] يعرفان الخطة
       *[other] يعرفون الخطة
    }
check-unfinished = من لم يكملوا: { $students }.

next-heading = وماذا بعد؟
next-question = هل يمكنكم التفكير في هذه اللعبة من نهايتها؟
next-play = اللعبة التالية: { $board }

check-running = الاختبار على الهواتف. من أنهوه: { $finished } من { $students }.
check-showing = على شاشة العرض نتيجة الفصل قبل الشرح وبعده، دون أسماء.
check-again = إعادة الاختبار
