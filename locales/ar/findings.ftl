### What the review says about one student. Only the teacher reads it.

period-debrief = المناقشة
period-in-activity = { $period } (النشاط { $activity })

finding-has-it = إتقان للخطة.
finding-has-it-since =
    { $period-kind ->
        [round] إتقان للخطة منذ الجولة { $period }.
        [quarter-finals] إتقان للخطة منذ ربع النهائي.
        [semi-finals] إتقان للخطة منذ نصف النهائي.
        [team-final] إتقان للخطة منذ نهائي الفرق.
        [final] إتقان للخطة منذ المواجهة الختامية.
        [challenge] إتقان للخطة منذ التحدي المفتوح.
        [debrief] إتقان للخطة منذ المناقشة.
       *[named] إتقان للخطة منذ «{ $period }».
    }
finding-has-it-since-activity =
    { $period-kind ->
        [round] إتقان للخطة منذ الجولة { $period } (النشاط { $activity }).
        [quarter-finals] إتقان للخطة منذ ربع النهائي (النشاط { $activity }).
        [semi-finals] إتقان للخطة منذ نصف النهائي (النشاط { $activity }).
        [team-final] إتقان للخطة منذ نهائي الفرق (النشاط { $activity }).
        [final] إتقان للخطة منذ المواجهة الختامية (النشاط { $activity }).
        [challenge] إتقان للخطة منذ التحدي المفتوح (النشاط { $activity }).
        [debrief] إتقان للخطة منذ المناقشة (النشاط { $activity }).
       *[named] إتقان للخطة منذ «{ $period }» (النشاط { $activity }).
    }
finding-probably = إتقان مرجح.
finding-probably-since =
    { $period-kind ->
        [round] إتقان مرجح منذ الجولة { $period }.
        [quarter-finals] إتقان مرجح منذ ربع النهائي.
        [semi-finals] إتقان مرجح منذ نصف النهائي.
        [team-final] إتقان مرجح منذ نهائي الفرق.
        [final] إتقان مرجح منذ المواجهة الختامية.
        [challenge] إتقان مرجح منذ التحدي المفتوح.
        [debrief] إتقان مرجح منذ المناقشة.
       *[named] إتقان مرجح منذ «{ $period }».
    }
finding-probably-since-activity =
    { $period-kind ->
        [round] إتقان مرجح منذ الجولة { $period } (النشاط { $activity }).
        [quarter-finals] إتقان مرجح منذ ربع النهائي (النشاط { $activity }).
        [semi-finals] إتقان مرجح منذ نصف النهائي (النشاط { $activity }).
        [team-final] إتقان مرجح منذ نهائي الفرق (النشاط { $activity }).
        [final] إتقان مرجح منذ المواجهة الختامية (النشاط { $activity }).
        [challenge] إتقان مرجح منذ التحدي المفتوح (النشاط { $activity }).
        [debrief] إتقان مرجح منذ المناقشة (النشاط { $activity }).
       *[named] إتقان مرجح منذ «{ $period }» (النشاط { $activity }).
    }
finding-not-yet = ليس بعد.
finding-too-little-evidence = الأدلة قليلة جدًا.

finding-mistakes-near-end = أخطاء قرب النهاية.
finding-sees-ahead =
    { $moves ->
        [zero] لا حساب للحركات مقدمًا.
        [one] حساب حركة واحدة مقدمًا.
        [two] حساب حركتين مقدمًا.
        [few] حساب { $moves } حركات مقدمًا.
        [many] حساب { $moves } حركة مقدمًا.
       *[other] حساب { $moves } حركة مقدمًا.
    }
finding-sure-up-to = إجابات صحيحة حين يبقى { $count } أو أقل.
finding-outvoted =
    { $times ->
        [1] اقتراح صحيح مرة واحدة، لكن الفريق لعب حركة خاطئة.
        [2] اقتراح صحيح مرتين، لكن الفريق لعب حركة خاطئة.
       *[other] اقتراحات صحيحة عددها { $times }، لكن الفريق لعب حركات خاطئة.
    }
