### Getting into a room, on a student's phone.

front-heading = 加入课堂
front-code-label = 输入大屏幕上的五个字母
front-next = 下一步
front-free-play = 不进课堂，自己玩
front-earlier-rooms = 回到我上过的课
front-teacher-link = 我是老师

join-title = 加入
join-titled-room = { $title } · 房间 { $code }
join-carry-on = 我是{ $name }，继续
join-was-that-you = 是你在另一部手机上加入的吗？<a>找回座位</a>。
join-lost-seats = 刚才已经在玩了？点你的名字。
join-locked = 房间已锁定
join-ask-to-unlock = 请老师帮忙解锁。
join-try-again = 再试一次
join-tap-name = 点你的名字
join-not-listed = 这里没有我的名字
join-nickname-heading = 准备好了吗？
join-nickname-note = 你会得到一个昵称。
join-name-heading = 你叫什么名字？
join-name-label = 你的名字
join-team-label = 你的队伍
join-smallest-team = 把我分到人最少的队
join-team-size = { $count }<span class="unseen"> 人已加入</span>
join-only-team = 你将加入{ $team }。
join-button = 加入
join-recover-link = 我在另一部手机上已有座位

recover-heading = 找回座位
recover-nickname-label = 你得到的昵称
recover-name-label = 你加入时用的名字
recover-code-label = 你的座位码（如果记得）
recover-use-code = 用座位码找回
recover-ask-teacher = 没有座位码，请老师帮忙
recover-join-link = 作为新同学加入
