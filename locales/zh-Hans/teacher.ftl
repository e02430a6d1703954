### The teacher's dashboard, and the pages for signing in.

dashboard-title = 房间
dashboard-heading = 和全班一起玩“21 枚硬币”
dashboard-about = 五支队伍参赛，轮流拿 1、2 或 3 枚硬币，谁拿到最后一枚谁赢。冠军将迎战从不失误的电脑。
dashboard-open-room = 创建房间
dashboard-room-options = 添加标题、奖品，或调整队伍
dashboard-no-classes = 没有班级也能创建房间。<a>添加班级</a>后，可以跟踪整个学期的进展，还能布置作业。
dashboard-your-rooms = 您的房间
dashboard-no-rooms = 还没有房间。您创建的房间及其全部对局都会保存在这里。
dashboard-room-live = 进行中
dashboard-room-finished = 已结束
dashboard-room-unfinished = 未完成
dashboard-student-count = { $count } 名学生
dashboard-game-count = { $count } 局

settings-yours = 您的设备
settings-try = 看看手机能否连上这台电脑。
settings-phone = 边巡视边掌控课堂。
settings-devices = 有 { $count } 台设备以您的身份登录。
settings-password = 您可以用“{ $name }”登录。
settings-no-password = 设置密码后，不用链接也能登录。
settings-sign-out = 在此浏览器退出登录
settings-time-zone = 日期和截止时间采用您浏览器的时区：{ $zone }。
settings-server = 这台服务器
settings-network = 选择提供给手机的地址。
settings-backups = 为所有数据留一份副本。
settings-colleagues = 邀请同事，或为同事重置密码。
settings-names-kept = 姓名会一直保留，直到您清除。
settings-names-erased = 姓名会在 { $months } 个月后清除。
settings-free-play-is-on = 访客可以<a>不进课堂，自己玩</a>，但可能借此在比赛中取巧时除外。
settings-free-play-turn-off = 关闭此功能
settings-free-play-is-off = “不进课堂，自己玩”已关闭。
settings-free-play-turn-on = 开启

devices-heading = 已登录的设备
devices-about = 扫码登录的手机可以控制今天的房间，其他设备拥有您的全部权限。如有丢失或不认识的设备，请让它退出登录。
devices-unknown = 某个浏览器
devices-by-link = 通过启动时的链接 · { $date }
devices-by-code = 通过扫码 · { $date }
devices-by-password = 通过密码 · { $date }
devices-this-one = 当前设备
devices-sign-out = 退出登录
devices-sign-out-others = 退出其他所有设备

password-about = 有了用户名和密码，就能在任何浏览器登录。Last Coin 启动时显示的链接仍然有效。使用 https 才能保证密码不泄露。
password-signs-out = 更改或移除密码后，您在其他所有浏览器上都会退出登录。
password-save = 保存
password-remove = 移除我的密码

sign-in-title = 登录
sign-in-heading = 登录
sign-in-name = 用户名
sign-in-password = 密码
sign-in-button = 登录
sign-in-for-owner = 如果 Last Coin 在您自己的电脑上运行，再次启动它即可登录。

invitation-heading = 设置密码
invitation-name = 您的用户名是
invitation-password = 密码
invitation-password-length = 至少 { $least } 个字符。
invitation-button = 保存并登录

phone-code-title = 使用我的手机
phone-code-heading = 用手机掌控课堂
phone-code-warning = 下一页的二维码能让手机<b>控制今天的房间</b>。请确认当前屏幕没有投影出去。
phone-code-show = 显示二维码
phone-code-scan = 请用您的手机扫码。两分钟内有效，只能用一次。
phone-code-link = 登录链接
phone-code-hide = 隐藏二维码
phone-code-use = 将这部手机用作遥控器
remote-heading = 今天的房间
remote-no-rooms = 没有开放的房间。请在电脑上开一个。
remote-about = 这部手机可以在 12 小时内控制这些房间。其他操作请使用电脑。
remote-see-computer = 请在电脑上查看学情。
