### Getting phones through to the teacher's computer.

network-title = 网络
network-heading = 手机请访问 <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    手机无法访问 <b translate="no">{ $address }</b>。请将这台电脑连上 Wi-Fi，启动 Last Coin
    时不要加 <code translate="no">--bind</code>。
network-container = Last Coin 在容器中运行，无法获知这台电脑的地址。
network-choose-heading = 选择地址
network-fixed = 这个地址是启动 Last Coin 时用 <code translate="no">--public-url</code> 指定的。
network-automatic = 让 Last Coin 自动选择
network-virtual = （VPN 或虚拟网络）
network-type-one = 或手动输入
network-use-typed = 使用这个地址
network-visited = 已有其他设备连接成功
network-not-visited = 还没有其他设备连接

reach-title = 课前用手机试一试
reach-scan = 用连着学生所用 Wi-Fi 的手机扫码。连接成功后，本页会变绿。
reach-or-type = 或输入 <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = 正在等待手机连接……
reach-worked = 成功：手机连上了
reach-worked-note = 连这个 Wi-Fi 的学生都能加入。换了教室或 Wi-Fi，请再试一次。
reach-again = 换一部手机试试
reach-phone-got-through = 这部手机能连上 Last Coin
reach-same-computer = 这是教师自己的电脑。请改用手机扫码。
reach-nothing-happens = 没有反应
reach-still-nothing = 还是不行

reach-cause-wifi = <b>手机连的是同一个 Wi-Fi 吗？</b>请关闭手机的移动数据。访客 Wi-Fi 和教职工 Wi-Fi 往往是不同的网络。
reach-cause-address = <b>这台电脑开了 VPN，或同时连着两个网络吗？</b>请关闭 VPN，再扫新的二维码。
reach-choose-address = 选择供手机访问的地址
reach-cause-firewall = <b>是这台电脑的防火墙拦住了吗？</b>如果它询问是否允许 Last Coin，请允许，公用网络也要允许。
reach-windows-heading = 在 Windows 上没有管理员权限时
reach-windows = 这时无论点哪个按钮，Windows 都会拦截 Last Coin，用热点也没用。请学校网管以管理员身份在命令提示符中运行一次：
reach-windows-meanwhile = 在此之前，可以先在白板上玩，或请网管把 Last Coin 部署到服务器上。
reach-cause-isolation = <b>Wi-Fi 是否隔离了设备？</b>很多学校都是这样。请打开一部手机的热点，让这台电脑和每队一部手机连上它，再扫新的二维码。不需要连互联网。
reach-cause-hosted = 如果手机打不开这个地址，请问问学校网管，是不是被 Wi-Fi 的过滤规则拦截了。
reach-whiteboard = <b>在白板上玩。</b>不需要手机，也不需要网络。创建房间并打开投影，让各队上台点硬币即可。
reach-hosting = <b>或者部署到服务器。</b>学校网管可以把 Last Coin 装到服务器上，方法见手册。
