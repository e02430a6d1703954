### The notes of each lesson.

notes-coins-name = 21 枚硬币
notes-coins-about = 锦标赛，从结尾倒推
notes-coins-aim = 学生发现，从结尾倒推就能破解一个游戏。
notes-coins-task-first = 和队友商量好计划，参加锦标赛。冠军将迎战电脑。
notes-coins-ask = 你什么时候知道自己输定了？再早一个回合呢？你想先走还是后走？
notes-coins-mistakes = 很多学生每次都拿最多，或者照着对方拿。有的学生还没走到金色数，就开始和对方凑 4。
notes-coins-easier = 用 5 枚真硬币玩，再用 9 枚玩。
notes-coins-harder = 从 100 枚硬币开始，谁会赢？101 枚呢？
notes-coins-question = 写出一个总能赢这个游戏的方法，并说说为什么。
notes-coins-answer = 留下 4 的倍数。21 枚时先走，拿 1 枚。之后不管对方拿几枚，都和对方凑成 4。100 枚时后走，101 枚时拿 1 枚。
notes-coins-ending = 从结尾往回推，这就是逆向归纳法。

notes-rules-name = 改变规则
notes-rules-about = 给四个游戏画地图，找出一个方法
notes-rules-aim = 学生给四个游戏画地图，找出一个不管最多能拿几枚都适用的方法。
notes-rules-task-first = 给两个拿法不同的游戏画地图。金色数之间相隔多少？
notes-rules-task-second = 给两个更特别的游戏画地图。你的方法还管用吗？
notes-rules-ask = 这个数为什么是金色的？规则里的什么决定了金色数的间隔？哪个游戏不符合你的方法？
notes-rules-mistakes = 习惯性地标出 4 的倍数。拿最后一枚算输时，仍把 0 标成金色。只能拿 1、3 或 4 枚时，以为间隔仍然相等。
notes-rules-easier = 在桌上摆出硬币，只给第一个游戏画地图。
notes-rules-harder = 每次可以拿 1 到 9 枚。从 75 枚开始，谁会赢？
notes-rules-question = 每次最少拿 1 枚，最多拿几枚由规则决定。写出一个不管最多能拿几枚都管用的方法。
notes-rules-answer =
    把最多能拿的枚数加一，留下它的倍数：最多拿 2 枚就留 3 的倍数，最多拿 4 枚就留 5 的倍数。拿最后一枚算输时，比这样的倍数多留一枚。只能拿 1、3 或 4 枚时，留下除以 7 余 0 或 2 的数。从 75 枚中拿 1 到
    9 枚时，先拿 5 枚。
notes-rules-ending = 如果每次可以拿 1 到 n 枚，拿到最后一枚的人赢，就留下 n + 1 的倍数。

notes-robot-name = 教机器人玩
notes-robot-about = 算法、程序错误和联赛
notes-robot-aim = 学生把自己的策略写成机器人能执行的步骤，加以检验，再根据出错的对局来改进。
notes-robot-task-first = 给游戏画地图，找出你的机器人要用的方法。
notes-robot-task-second = 编写并检验你的机器人，在两场循环赛之间改进它。
notes-robot-ask = 检验发现了什么？执行的是哪个步骤？赢不了的时候，你的机器人知道该怎么办吗？
notes-robot-mistakes = 给每个数各写一个步骤，遇到联赛中更大的堆就不行了。余数是 0 时也照着余数拿，这违反规则。
notes-robot-easier = 先写出剩 1、2 或 3 枚硬币时能赢的步骤。之后每出错一局，就加一个步骤。
notes-robot-harder = 只用一行 Python 代码写出这个机器人，再改成适用于“最后一枚算输”的游戏。
notes-robot-question = 一个机器人每次都拿最多。找出它本该赢却会输的最小硬币数，再给它写出更好的步骤。
notes-robot-answer =
    用硬币数除以 4，余几就拿几。余数是 0 时没有必胜的走法，就拿 1 枚。用 Python 写是 <code>return max(1, coins % 4)</code>，最后一枚算输时则是
    <code>return max(1, (coins - 1) % 4)</code>。每次都拿最多的机器人，最早在 5 枚时出错。
notes-robot-ending = 赢再多局也不能证明方法正确，一个反例就能推翻它。

notes-mirror-name = 镜子
notes-mirror-about = 先玩两行，再玩七行
notes-mirror-aim = 学生发现模仿也可以是一种策略，并看到它何时失效。
notes-mirror-task-first = 和搭档玩两行小棒。注意看赢的一方是怎么走的。
notes-mirror-task-second = 用七行小棒打一场锦标赛。你的想法还管用吗？
notes-mirror-ask = 你每走一步，赢的一方接着怎么走？为什么对方总有步可走？有一行配不成对时，你可以怎么办？
notes-mirror-mistakes = 两行不一样多也照样模仿。玩七行时也想模仿，却多出一行。把所有小棒当成一堆来数。
notes-mirror-easier = 摆两行，每行 2 根，中间放一支铅笔当镜子。
notes-mirror-harder = 两行分别有 1 根和 5 根小棒，怎么走都不能让两行一样多。谁会赢？
notes-mirror-question = 说说两行一样多时怎样才能赢。这个想法什么时候不管用？
notes-mirror-answer =
    如果各行都能两两配对，就后走，在配对的那一行模仿对方的每一步。有一行配不成对时，模仿就会失效，所以七行各 3 根时要先走，拿走一整行。不过这还不是全部：1 和 5 不一样多，但轮到谁走谁就输，因为它们除以 4 的余数相同。
notes-mirror-ending = 先让各行两两一样多，再模仿。配不成对的一行会打破对称。

notes-piles-name = 多堆游戏
notes-piles-about = 皇后与二进制的秘密
notes-piles-aim = 学生在方格上给游戏画地图，再认识适用于任意几堆的尼姆游戏必胜方法。
notes-piles-task-first = 从旗子开始，给皇后的棋盘画地图。
notes-piles-task-second = 和电脑玩三堆的游戏。记下你会输的局面。
notes-piles-ask = 皇后从哪些格子能一步走到旗子？石子不多时，你在哪些局面输了？你能把每堆拆成 1 颗、2 颗、4 颗的小组吗？
notes-piles-mistakes = 忘了皇后可以斜着走。玩多堆游戏时，以为留下偶数颗石子就够了。
notes-piles-easier = 先玩两堆，发现两堆一样多就是金色局面。再试试 1、2、3。
notes-piles-harder = 三堆分别有 5、9、14 颗，找出一步必胜的走法。
notes-piles-question = 把 3、5、7 这三堆拆成 1 颗、2 颗、4 颗的小组，同一堆里每种大小最多一组。再这样拆 1、2、3 这三堆。你发现了什么？
notes-piles-answer =
    皇后最前面的几个金色格子是 (1, 2)、(3, 5) 和 (4, 7)，两数对调也是。把每堆拆成 1、2、4、8 颗的小组，同一堆里大小不重复，再让每种大小都剩下偶数组。这样尼姆和就是 0，例如 1、2、3。局面为 3、5、7
    时，从任意一堆拿 1 颗。局面为 5、9、14 时，从最大的一堆拿 2 颗。
notes-piles-ending = 把各堆写成二进制，让每列的和都是偶数：尼姆和就是 0。

notes-invent-name = 自创与证明
notes-invent-about = 自己的游戏，以及为什么能赢
notes-invent-aim = 学生自创一个游戏，证明谁会赢，再试玩同学的游戏。
notes-invent-task-first = 先玩一局。再自创一个游戏，说出谁会赢，并加以证明。
notes-invent-task-second = 用我们班自创的游戏挑战搭档。
notes-invent-ask = 这是猜想还是证明？能一步从金色走到金色吗？其他局面都能一步走到金色吗？
notes-invent-mistakes = 把赢了一局当作证明。只说明能走到金色，却忘了说明不能从金色走到金色。自创的游戏太大，画不出地图。
notes-invent-easier = 只用一堆，只改最多能拿几枚。
notes-invent-harder = 每次只能拿 1 枚或 4 枚，对任意硬币数，证明谁会赢。
notes-invent-question = 自创一个游戏。写下规则，在这张纸的背面画出地图，并证明谁会赢。
notes-invent-answer = 证明分两步：没有哪一步能从金色走到金色；其他每个局面都有一步能走到金色。只能拿 1 枚或 4 枚时，金色数除以 5 余 0 或 2。在房间里，显示学生所写内容的页面上有每个自创游戏的答案。
notes-invent-ending = 证明分两步：你总能走到金色，而对方永远不能。
