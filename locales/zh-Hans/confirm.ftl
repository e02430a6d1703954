### The page that asks the teacher before something that cannot be undone.

confirm-title = 确定吗？
confirm-go-on = 继续
confirm-cancel = 保持不变

confirm-others-heading = 这会影响另外 { $games } 局
confirm-others = 如果继续，以下对局将作废。
confirm-others-comfort = 已走的每一步仍保留在记录中，需要再比的对局会重新开始。
confirm-replay-heading = 重赛这一局？
confirm-replay = 这一局将作废，无法恢复。已走的每一步仍保留在记录中。
confirm-end-heading = 结束本次活动？
confirm-end = 结束后无法继续。此前的对局都会保留在记录中。
confirm-end-games = 还有 { $games } 局正在进行，将被停止。
confirm-end-button = 立即结束

confirm-shuffle-heading = 随机重新分队？
confirm-shuffle = 所有人都将重新分队，原来的分队无法恢复。已结束的对局仍记在当时上场的学生名下。各队在锦标赛中的位置不变。
confirm-remove-heading = 将{ $name }从房间移除？
confirm-remove = 该生将失去座位，其个人对局会停止。已走的每一步仍保留在记录中。
confirm-remove-listed = 该生将失去座位，其个人对局会停止。已走的每一步仍保留在记录中，这个姓名可由别人使用。如果只是点错了名字，请改用“这其实是……”，让记录随本人转走。
confirm-remove-button = 移除
confirm-merge-heading = { $name }其实就是{ $into }？
confirm-merge = { $name }的座位将关闭，所有回答和对局都转给{ $into }。此操作无法撤销。
confirm-merge-button = 是的，是同一名学生
confirm-erase-heading = 清除{ $name }的姓名和所写内容？
confirm-erase = 已走的每一步会以编号保留，该生的手机会退出登录。此操作无法撤销。
confirm-erase-backups = Last Coin 的自动备份会在 14 天内替换。导出的文件和手动备份保持不变。
confirm-erase-namesake = 另有一名同名学生，不受影响。要清除的这名学生在名单上显示为<b>{ $name }</b>。
confirm-erase-team = 该生所在的队伍是{ $team }。
confirm-erase-here = 只从这个房间清除。
confirm-erase-tapped = 这个座位曾点选<b>{ $name }</b>的名字，那名学生仍留在班级中。
confirm-erase-listed =
    { $rooms ->
        [0] 将从班级“{ $class }”中清除。该生没有进过任何房间。
       *[other] 将从班级“{ $class }”和以下 { $rooms } 个房间中清除。
    }
confirm-erase-button = 清除
confirm-anonymise-heading = 将此房间匿名化？
confirm-anonymise = 这会清除房间标题，以及 { $students } 名学生的姓名和书面回答。学生的手机会退出登录，对局会保留。此操作无法撤销。
confirm-anonymise-class = <b>该房间将不再显示在班级页面上，也不再计入任何人的成绩。</b>班级的学生名单会保留。

confirm-announce-heading = 告诉全班存在必胜策略？
confirm-announce = 不会透露策略的内容。宣布后无法收回。
confirm-announce-button = 告诉全班
confirm-reveal-heading = 揭晓秘密？
confirm-reveal = 学生将能看到自己在这些游戏中哪几步走对了：{ $boards }。揭晓后无法收回。
confirm-reveal-button = 揭晓
confirm-key-heading = 公布第 { $part } 部分的参考答案？
confirm-key = 每张记录单都会写明第 { $part } 部分每局本该谁赢，以及第一个失误在哪里。公布后无法收回。
confirm-key-button = 立即公布
confirm-check-heading = 停止小测？
confirm-check = 还有 { $students } 名学生没做完，停止后不会再收到题目。您可以在学情页面再次发起小测。
confirm-check-button = 立即停止
confirm-debrief-heading = 替换正在进行的讲评？
confirm-debrief =
    { $answers ->
        [0] 这次讲评将关闭，如需继续只能从头开始。
       *[other] 全班已在这次讲评中提交 { $answers } 个答案，替换后投影将不再显示。
    }
confirm-debrief-button = 替换

confirm-delete-button = 永久删除
confirm-list-heading = 删除班级“{ $list }”？
confirm-list = 将无法再跨房间跟踪这 { $students } 名学生的进展。用过这个班级的房间仍保留姓名，直到您将其匿名化。
confirm-board-heading = 删除游戏“{ $board }”？
confirm-board = 它将从您保存的游戏中删除。已有的对局会保留。
confirm-backup-heading = 删除这份备份？
confirm-backup = 文件 <code translate="no">{ $file }</code> 删除后无法恢复。
confirm-replace-backups-heading = 替换含有已清除内容的备份？
confirm-replace-backups = 先创建并检查一份新备份，然后删除以下备份，之后无法再用它们恢复：<code translate="no">{ $files }</code>

confirm-reset-heading = 重置{ $name }的密码？
confirm-reset = 该教师将在所有设备上退出登录，原密码和之前的链接都会失效。您会得到一个新链接，请转发给对方。
confirm-colleague-heading = 移除{ $name }？
confirm-colleague = 该教师将在所有设备上退出登录，其房间、班级和游戏都会转到您名下。此操作无法撤销。
