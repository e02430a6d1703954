### What the review says about one student.

period-debrief = 讲评
period-in-activity = { $period }（活动 { $activity }）

finding-has-it = 已掌握策略。
finding-has-it-since = { finding-has-it-since.when }起已掌握策略。
    .when =
        { $period-kind ->
            [round] 从第 { $period } 轮
            [quarter-finals] 从四分之一决赛
            [semi-finals] 从半决赛
            [team-final] 从队伍决赛
            [final] 从冠军的最后一局
            [challenge] 从全员挑战
            [debrief] 从讲评
           *[named] 从“{ $period }”
        }
finding-has-it-since-activity = { finding-has-it-since.when }（活动 { $activity }）起已掌握策略。
finding-probably = 很可能已掌握。
finding-probably-since = { finding-has-it-since.when }起很可能已掌握。
finding-probably-since-activity = { finding-has-it-since.when }（活动 { $activity }）起很可能已掌握。
finding-not-yet = 尚未掌握。
finding-too-little-evidence = 依据不足。

finding-mistakes-near-end = 接近终局时会失误。
finding-sees-ahead = 能提前看 { $moves } 步。
finding-sure-up-to = 剩余不超过 { $count } 个时有把握。
finding-outvoted = 有 { $times } 次建议是对的，但队伍走错了。
