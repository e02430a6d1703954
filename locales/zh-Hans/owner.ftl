### Pages for the teacher who runs the server.

backups-title = 备份
backups-heading = 备份
backups-about = 一份备份就是一个文件，包含所有房间。对局进行中也可以备份。请下载保存，不要只放在同一块磁盘上。
backups-make = 立即备份
backups-size = { $kilobytes } KB
backups-delete = 删除<span class="unseen" translate="no"> { $file }</span>
backups-put-back = 恢复这份备份
backups-restoring-keeps = 房间和班级会恢复到当时的状态。密码和登录卡保持现状，已被清除、移除或退出登录的人也不会恢复。
backups-restoring = 停止 Last Coin，然后在终端运行：<code translate="no">{ $command }</code>
backups-daily = Last Coin 每天自动备份，保留最近 14 天的备份，且至少保留七份。手动备份会一直保留到您删除为止。
backups-keep-erased-text = <a>{ $count } 份备份</a>中仍有已清除的内容，将在 14 天内替换。
backups-erased-text-goes = 其中有后来已清除的内容，这份备份将被替换。
backups-erased-text-stays = 其中有后来已清除的内容，这份备份会一直保留到您删除为止。
backups-replace-daily = 立即替换

disk-damaged = <b>数据库已损坏</b>，部分房间可能打不开，备份也可能失败。
disk-restore = 要恢复到最近一份完好的备份，请停止 Last Coin，然后在终端运行：<code translate="no">{ $command }</code>
disk-no-backup = 数据库所在文件夹中没有完好的备份。请趁房间还能打开，导出需要的房间。
disk-tell-the-owner = 请告知服务器管理员。
disk-failing = <b>无法保存任何内容。</b>可能是磁盘满了。腾出一些空间后，游戏即可继续。
disk-low = 磁盘只剩 { $megabytes } MB 可用空间。请在下节课前清理一下。

colleagues-title = 其他教师
colleagues-heading = 其他教师
colleagues-send-link = 请把这个链接发给{ $name }。链接一周内有效，只能用一次，且不会再次显示。
colleagues-invite-heading = 邀请教师
colleagues-invite-about = 对方自行设置密码，只能看到自己的房间、班级和游戏。使用 https 才能保证密码不泄露。
colleagues-name = 对方登录用的用户名
colleagues-invite = 生成链接
colleagues-on-this-server = 这台服务器上的教师
colleagues-none = 只有您。
colleagues-room-count = { $count } 个房间
colleagues-link-unused = 尚未使用链接
colleagues-reset = 重置密码
colleagues-remove = 移除

names-heading = 旧房间
names-about = Last Coin 可以清除所有教师旧房间中的姓名和书面回答。清除前会先备份，对局会保留。房间要闲置满一周、作业要关闭后才会处理。之后房间不再显示在班级页面上，也不再计入成绩。
names-clock-leapt = 这台电脑的日期是 { $date }，距 Last Coin 上次运行已过去很久。在您<a>确认日期无误</a>之前，旧房间中的姓名会保留。
names-confirm-date = 这台电脑的日期是 <b>{ $date }</b>。请确认无误后再继续。
names-months = 房间创建几个月后清除
names-months-note = 留空则一直保留姓名，直到您手动清除。
names-confirm-heading = 在 { $months } 个月后将房间匿名化？
names-confirm =
    { $rooms ->
        [0] 目前还没有房间到期。
       *[other] 已有 { $rooms } 个房间到期，其中的姓名将立即清除。
    }清除后无法恢复。
names-confirm-button = 是的，匿名化
