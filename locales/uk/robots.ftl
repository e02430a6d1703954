robot-heading = Навчи свого робота
robot-steps-lead = Він виконує перший крок, який підходить.
robot-python-label = Твій робот мовою Python
robot-see-python = Показати як Python
robot-see-steps = Показати як кроки
robot-play = Зіграти проти нього
robot-test = Випробувати
robot-done = Зберегти й повернутися
robot-not-steps =
    Твоя програма на Python робить більше, ніж можна показати кроками, тож це нові кроки. Якщо змінити їх, вони її
    замінять.
robot-broken-python = У твоїй програмі на Python є помилка, тож це нові кроки. Якщо змінити їх, вони її замінять.
robot-from-teammate = Це копія робота твоєї команди. Якщо випробувати чи зберегти її, вона замінить твого власного.
robot-news = Твій клас уже пішов далі. Натисни «Зберегти й повернутися», щоб побачити.
robot-help = Що вміє робот
robot-help-coins = <code>coins</code> — це скільки всього лишилося.
robot-help-they-took = <code>they_took</code> — це скільки щойно взяв суперник. На першому ході це 0.
robot-help-piles =
    <code>piles</code> — це список. <code>piles[0]</code> — це купка A, а <code>piles[1]</code> — купка B.
robot-help-return = <code>return 2</code> бере 2.
robot-help-return-pile = <code>return 1, 2</code> бере 2 з купки B.
robot-help-language = Він може використовувати цілі числа, списки, змінні й ось це:

steps-if = Якщо
steps-take = взяти
steps-otherwise = Інакше
steps-from = звідси:
steps-add = + Крок
steps-number = Крок { $number }
steps-remove = Вилучити крок { $number }
steps-move-up = Пересунути крок { $number } вгору
steps-coins = скільки лишилося
steps-they-took = скільки взяв суперник
steps-biggest-pile = найбільша купка
steps-smallest-pile = найменша купка
steps-bigger-pile = більша купка
steps-smaller-pile = менша купка
steps-pile = купка { $letter }
steps-equal = =
steps-unequal = ≠
steps-less = менше ніж
steps-at-most = не більше ніж
steps-more = більше ніж
steps-at-least = не менше ніж
steps-divide = ÷ (округлити вниз)
steps-remainder = ÷ (лишити остачу)
steps-number-label = Число
steps-operator-label = Дія
steps-comparison-label = Порівняння
steps-pile-label = Яка купка

run-broken = Ось партія, де твій робот помиляється
run-never-loses = Він ніколи не програє!
run-beat-everyone =
    { $starts ->
        [one] Він переміг усіх можливих суперників у { $starts } початковій позиції.
        [few] Він переміг усіх можливих суперників у { $starts } різних початкових позиціях.
        [many] Він переміг усіх можливих суперників у { $starts } різних початкових позиціях.
       *[other] Він переміг усіх можливих суперників у { $starts } різних початкових позиціях.
    }
run-league-is-bigger =
    У лізі купки більші, і він грає за обидві сторони, тож йому потрібен дозволений хід навіть там, де виграти не можна.
run-cannot-run = Твій робот ще не працює
run-smallest-first = Починаємо з { $piles }. Твій робот ходить першим. Це найменша партія, яку він програє.
run-smallest-second = Починаємо з { $piles }. Твій робот ходить другим. Це найменша партія, яку він програє.
run-from-heat = Партія, яку він програв у турі
run-heat-first =
    Почали з { $piles }. Він ходив першим. Кожну початкову позицію грають за обидві сторони, тож навіть добрий робот
    іноді програє.
run-heat-second =
    Почали з { $piles }. Він ходив другим. Кожну початкову позицію грають за обидві сторони, тож навіть добрий робот
    іноді програє.
run-as-it-was = Робот, яким він був у турі
run-back = Назад
run-next = Наступний хід
run-robot-takes = Твій робот бере { $move }.
run-robot-took = Твій робот узяв { $move }.
run-they-take = Суперник бере { $move }.
run-lost = Партію закінчено, твій робот програв.
run-won = Твій робот виграв!
run-your-turn = Твій хід.
run-used-step = Він виконав крок { $number }.
run-used-otherwise = Жоден крок не підійшов, тож він виконав «Інакше».
run-stopped-at-line = Він дійшов до рядка { $line }:
run-returned = Він повернув { $value }.
run-start-label = Почати з
run-i-start = Перший хід мій
run-robot-starts = Перший хід робота
run-where-it-wins = Де він завжди виграє, граючи за сторону, яка може виграти

blunder-amount = Лишалося { $left }, а він узяв { $amount }. Правила цього не дозволяють, тож він програє.
blunder-amount-from-pile =
    У купці { $letter } було { $left }, а він узяв із неї { $amount }. Правила цього не дозволяють, тож він програє.
blunder-amount-advice = Зроби так, щоб і тут він обирав дозволений хід.
blunder-no-such-pile = Він вибрав купку { $pile }, а такої немає. Купки нумерують від 0.
blunder-not-a-move = Він має повернути число, наприклад <code>return 2</code>.
blunder-not-a-pair = Він має повернути купку й кількість, наприклад <code>return 0, 2</code>.
blunder-too-slow = Він витратив увесь час на роздуми. Спробуй правило, якому треба менше обчислень на кожен хід.
fault-out-of-steps = Він задовго думав над одним ходом. Спробуй коротші цикли й коротші списки.
fault-too-big = Число стало завеликим, і його не зберегти. Пошукай множення всередині циклу.
fault-list-in-list = Він спробував покласти список у список. У списках робота можуть бути лише числа.
fault-divided-by-zero = Він спробував поділити на 0. Перед діленням перевір, чи це не 0.
fault-no-value = { $name } ще не має значення. Задай його в одному з попередніх рядків.
fault-no-such-item = Він шукав елемент { $index } у списку довжиною { $length }. Елементи нумерують від 0.
fault-needs-number = Він використав список там, де потрібне число. Вибери один елемент, наприклад <code>piles[0]</code>.
fault-needs-list = Він використав число там, де потрібен список, наприклад <code>piles</code> або <code>[1, 2]</code>.
fault-empty-list = У порожньому списку немає найбільшого чи найменшого елемента. Спершу перевір його довжину.
fault-range-stands-still = Третє число в <code>range</code> не може бути 0. Спробуй 1 або -1.
fault-unpacking = Кількість імен ліворуч ({ $names }) не збігається з кількістю значень праворуч ({ $length }).
fault-returned-nothing = Він не сказав, скільки взяти. Закінчи таким рядком, як <code>return 1</code>.

program-line = Рядок { $line }: { $reason }
program-length = Кількість символів у програмі робота має бути від 1 до { $most }.
program-too-deep = Тут забагато всього вкладено одне в одне. Обчисли якусь частину в окремому рядку.
program-no-function = Робот починається з такого рядка, як <code>def take(coins):</code>
program-outside-function = Робот — це одна функція. Посунь цей рядок праворуч або прибери його.
program-unknown-parameter =
    Роботові не повідомляють { $name }. Він може попросити <code>coins</code>, <code>piles</code> і
    <code>they_took</code>.
program-parameter-left-out = Щоб використати { $name }, додай це ім’я в дужки після <code>def take</code>.
program-unknown-name = Твій робот не знає, що таке { $name }. Перевір написання або спершу задай значення.
program-unknown-function = У роботів немає { $name }. У них є <code>min max sum len abs</code>.
program-arguments = У дужках після { $name } неправильна кількість значень.
program-function-as-variable = { $name } тут — функція, тож не може бути ще й змінною. Вибери інше ім’я.
program-misspelt = Напиши { $meant } замість { $typed }.
program-not-a-whole-number = { $typed } — це не звичайне ціле число. Напиши таке, як <code>12</code>.
program-quotes = Роботи працюють із числами, тож прибери лапки. Примітку можна написати після <code>#</code>.
program-while = У роботів немає <code>while</code>. Спробуй <code>for n in range(10):</code>
program-jump = У роботів немає { $word }. Скористайся <code>if</code> або вийди через <code>return</code>.
program-print =
    У роботів немає <code>print</code>. Скористайся <code>return</code>, і випробування покаже тобі значення.
program-power = У роботів немає степенів і зсувів. Для множення є <code>*</code>, а для ділення — <code>//</code>.
program-dot = Роботи не використовують крапку. Щоб перебрати список, спробуй <code>for i in range(len(piles)):</code>
program-slice = Роботи беруть зі списку по одному елементу, наприклад <code>piles[0]</code>.
program-loop-in-brackets = <code>for</code> не може стояти в дужках. Напиши його в окремому рядку.
program-tuple = Візьми ці значення у квадратні дужки, наприклад <code>[1, 2]</code>.
program-range = <code>range</code> можна використовувати лише так: <code>for n in range(10):</code>
program-unsupported = У роботів немає { $word }. Спробуй обійтися <code>if</code>, <code>for</code> і арифметикою.
program-needs-indent = Якщо рядок закінчується на <code>:</code>, додай на початку наступного ще 4 пробіли.
program-stray-indent = Цей рядок не вирівняно з тими, що над ним. Перевір пробіли на його початку.
program-stray-else = Цей рядок має стояти рівно під своїм <code>if</code>, з такою самою кількістю пробілів на початку.
program-missing = Тут бракує { $sign }.
program-condition-after-else = Після <code>else</code> умови не буває. Щоб перевірити умову, напиши <code>elif</code>.
program-needless = Прибери { $word }. Роботові це не потрібно.
program-second-function = Робот — це одна функція з назвою <code>take</code>. Перенеси в неї те, що робить { $name }.
program-random = У роботів немає випадковості. Обирай хід за числами, які їм повідомляють.
program-several-values = Щоб перевірити кілька значень, напиши <code>if coins in [1, 2, 3]:</code>
program-one-loop-variable = У циклі лише одне ім’я, як-от <code>for i in range(len(piles)):</code>
program-bare-parameters = У цих дужках пиши лише імена, як-от <code>def take(coins, they_took):</code>
program-missing-value = Цей рядок обривається зарано. Потрібне ще число або ім’я.
program-unexpected = { $word } тут не на місці. Пошукай пропущений або зайвий знак.
program-no-effect =
    Цей рядок нічого не робить зі своїм результатом. Почни його з <code>return</code> або з імені та <code>=</code>.

robots-unfit-rules = Роботи не можуть грати в гру з випадковістю або з ходами, що беруть із кількох купок.
robots-unfit-size = Ця гра завелика для роботів. Максимум позицій для них — { $most }.
robots-none = Ще немає жодного робота, який працює.
robots-count = Виберіть роботів для показу: від 1 до { $most }.
robots-changed = Цей робот змінився, відколи ви його прочитали. Прочитайте ще раз, а тоді покажіть.
robots-another-team = Тепер ти в іншій команді.
cap-heats = Максимум турів у лізі — { $most }.

lesson-robots = Ліга роботів
about-robots =
    Учні записують свою стратегію кроками або мовою Python, випробовують і виправляють її. Їхні роботи змагаються в
    турах, а переможець грає з комп’ютером.
set-up-robots-by-team = Один робот від команди, а не від кожного учня
league-wait = Ти навчатимеш робота грати. Зачекай, поки вчитель почне.
league-over = Лігу завершено.
league-mend = Полагодь свого робота до наступного туру
league-open-robot = Відкрити мого робота
league-grade-cannot-run = Твій робот ще не працює, тож програв би всі партії.
league-grade-can-lose = Твій робот працює, але його ще можна перемогти.
league-grade-never-loses = Твій робот проходить випробування.
league-called = На великому екрані твій робот — це { $robot }.
league-robot-numbered = Робот { $number }
league-heat = Тур { $number }
league-place = Місце { $rank } з { $robots }
league-wins = Виграно партій: { $wins } з { $games }.
league-improved = Це краще, ніж минулого разу!
league-could-not-run = У нього не було програми, яка працює.
league-see-lost-game = Переглянути партію, яку він програв
league-beat-computer = Твій робот переміг комп’ютер!
league-lost-to-computer = Твій робот виграв лігу, але програв комп’ютеру.
league-teammates-entry = За твою команду грає робот, якого пише { $name }.
league-own-entry = За твою команду грає твій робот.
league-enter-mine = Виставити натомість мого
league-copy-entry = Узяти цього робота за основу

projector-robots-instructions = Ви навчите робота грати. Потім роботи зіграють між собою.
projector-robots-advice = Напишіть свого робота, випробуйте й полагодьте його.
projector-robots-written = Написано роботів: { $written } з { $entrants }
projector-robots-heat = Ліга роботів · тур { $number }
projector-robots-final = Переможець грає з комп’ютером
projector-robots-table = Виграно партій
projector-robots-improved = Краще, ніж минулого разу
projector-robots-others = Не показано роботів: { $count }
projector-robots-mend = Тепер полагодьте своїх роботів!
projector-robots-starts = Перший хід: { $robot }
projector-robots-wins = Перемога в цій партії: { $robot }.
projector-robots-illegal = Хід проти правил: { $robot }.
projector-robots-broke = Поломка: { $robot }.
projector-robots-beat-computer = Перемога над комп’ютером: { $robots }.
projector-robots-many-winners = Роботів, що перемогли комп’ютер: { $count }.
projector-robots-computer-wins = Перемагає комп’ютер.
projector-robots-compare = Як вони обирають хід?
robots-shortest = Найкоротший, що ніколи не програє
grade-cannot-run = Не працює
grade-can-lose = Може програти
grade-never-loses = Ніколи не програє

step-run-heat = Провести тур { $number }
step-robot-final = Переможець грає з комп’ютером
step-show-shortest-robots = Показати найкоротших роботів
step-take-robots-down = Прибрати роботів
room-robots-written = Написано роботів: { $written } з { $entrants }.
room-robots-heats = Проведено турів: { $count }.
room-robots-showing = На проєкторі — програми учнів.
room-robots-help = Власний робот кожного учня, яким він є зараз.
robots-title = Програми роботів
robots-link = Програми роботів <small class="soft wide-only">(видно відповіді)</small>
robots-summary = Роботів, що ніколи не програють: { $perfect } з { $written }.
robots-missing = Ще без робота: { $names }.
robots-empty = Ще ніхто не написав робота.
robots-entered = Грає за команду
robots-rank = Місце в останньому турі: { $rank }
robots-failure-first =
    Його найменша поразка — коли він ходить першим із позиції { $piles }. Перебіг партії: { $positions }.
robots-failure-second =
    Його найменша поразка — коли він ходить другим із позиції { $piles }. Перебіг партії: { $positions }.
robots-show = Показати позначених роботів на проєкторі
robots-show-help = Позначте одного або двох, щоб показати їх поруч. Імен учнів проєктор не показує.
robots-download = Завантажити як файли .py

homework-set-robot = Написати робота, який ніколи не програє
homework-goal-robot = Напиши робота, який ніколи не програє: { $board }
homework-robot-heading = Робот
seat-pairs-teach-robot = Випробувати правило з роботом
sheet-teach-robot = Випробувати правило для частини { $part } з роботом
