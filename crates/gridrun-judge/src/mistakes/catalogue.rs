use gridrun_contests::Problem;
use gridrun_formats::Glyph::{Goal, Source};

use super::{Mistake, dash, doors, flood};

/// One mistake may have several rows, for the several ways in which it is written.
pub static MISTAKES: [Mistake; 25] = [
    Mistake {
        name: "tie-survives",
        advice: [
            "A tie survives. The runner may not enter a cell on the tick at which it floods, so spread the hazard first and move second.",
            "물(불)과 동시에 도착해도 살아남고 있습니다. 같은 시각에 잠기는 칸에는 들어갈 수 없으니, 물(불)을 먼저 퍼뜨린 다음에 이동하세요.",
        ],
        applies: has_hazard,
        is_ordered: false,
        model: |problem, draft, order| {
            flood::moves(problem, draft, order, flood::Slip::TieSurvives)
        },
    },
    Mistake {
        name: "goal-floods",
        advice: [
            "The goal floods. Water never enters it.",
            "도착점이 물에 잠기고 있습니다. 물은 도착점에 들어가지 못합니다.",
        ],
        applies: has_goal_and_hazard,
        is_ordered: false,
        model: |problem, draft, order| flood::moves(problem, draft, order, flood::Slip::GoalFloods),
    },
    Mistake {
        name: "water-passes-goal",
        advice: [
            "Water passes through the goal. The goal stops it, as a wall does.",
            "물이 도착점을 통과하고 있습니다. 도착점은 벽처럼 물을 막습니다.",
        ],
        applies: has_goal_and_hazard,
        is_ordered: false,
        model: |problem, draft, order| {
            flood::moves(problem, draft, order, flood::Slip::WaterPassesGoal)
        },
    },
    Mistake {
        name: "one-source",
        advice: ONE_SOURCE,
        applies: has_hazard,
        is_ordered: false,
        model: |problem, draft, order| {
            flood::moves(problem, draft, order, flood::Slip::FirstSourceOnly)
        },
    },
    Mistake {
        name: "one-source",
        advice: ONE_SOURCE,
        applies: has_hazard,
        is_ordered: false,
        model: |problem, draft, order| {
            flood::moves(problem, draft, order, flood::Slip::LastSourceOnly)
        },
    },
    Mistake {
        name: "dry-counts-as-flooded",
        advice: [
            "A cell that never floods counts as flooded at tick 0. Begin the table of flood times with infinity.",
            "끝까지 잠기지 않는 칸을 처음부터 잠긴 칸으로 보고 있습니다. 잠기는 시각을 담는 배열을 무한대로 초기화하세요.",
        ],
        applies: has_hazard,
        is_ordered: false,
        model: |problem, draft, order| flood::moves(problem, draft, order, flood::Slip::DryIsZero),
    },
    Mistake {
        name: "spreads-per-entry",
        advice: PER_ENTRY,
        applies: has_hazard,
        is_ordered: true,
        model: |problem, draft, order| {
            flood::moves(problem, draft, order, flood::Slip::SpreadsPerEntry)
        },
    },
    Mistake {
        name: "spreads-per-entry",
        advice: PER_ENTRY,
        applies: has_hazard,
        is_ordered: true,
        model: |problem, draft, order| {
            flood::moves(problem, draft, order, flood::Slip::OneCellPerEntry)
        },
    },
    Mistake {
        name: "separate-escapes",
        advice: [
            "Two separate escapes are added up. A door that one person opens stays open for the other.",
            "두 사람의 탈출 비용을 따로 구해 더하고 있습니다. 한 사람이 연 문은 다른 사람도 그대로 지나갈 수 있습니다.",
        ],
        applies: is_jailbreak,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::SeparateEscapes)
        },
    },
    Mistake {
        name: "door-counted-three-times",
        advice: [
            "A door at the meeting place is counted three times. All three distances include it, so subtract 2 there.",
            "만나는 칸의 문을 세 번 세고 있습니다. 세 거리에 모두 들어 있으니 그 칸에서는 2를 빼세요.",
        ],
        applies: is_rescue,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::DoorThrice)
        },
    },
    Mistake {
        name: "unreachable-meeting-place",
        advice: UNREACHABLE,
        applies: is_rescue,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::Unreached(-1))
        },
    },
    Mistake {
        name: "unreachable-meeting-place",
        advice: UNREACHABLE,
        applies: is_rescue,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::Unreached(0))
        },
    },
    Mistake {
        name: "plain-queue",
        advice: [
            "A plain queue keeps the first way to a cell, not the one with the fewest doors. Use a deque, with free steps at its front, or Dijkstra's algorithm.",
            "보통 큐는 문을 가장 적게 여는 길이 아니라 먼저 도착한 길을 남깁니다. 비용이 0인 이동을 앞에 넣는 덱(0-1 BFS)이나 다익스트라를 쓰세요.",
        ],
        applies: counts_doors,
        is_ordered: true,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::PlainQueue)
        },
    },
    Mistake {
        name: "meet-only-on-doors",
        advice: [
            "People meet only on doors. They can meet on floor too, and outside.",
            "문에서만 만난다고 보고 있습니다. 빈 칸이나 감옥 밖에서도 만날 수 있습니다.",
        ],
        applies: is_jailbreak,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::MeetOnDoors)
        },
    },
    Mistake {
        name: "meet-only-inside",
        advice: [
            "People meet only inside. Each may leave by an exit of their own, so let them meet on a ring round the map too.",
            "감옥 안에서만 만난다고 보고 있습니다. 서로 다른 출구로 나갈 수도 있으니 지도 바깥 테두리도 만나는 곳에 넣으세요.",
        ],
        applies: is_jailbreak,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::MeetInside)
        },
    },
    Mistake {
        name: "border-doors",
        advice: BORDER,
        applies: is_jailbreak,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::BorderDoorsShut)
        },
    },
    Mistake {
        name: "border-doors",
        advice: BORDER,
        applies: is_jailbreak,
        is_ordered: false,
        model: |problem, draft, order| {
            doors::opened(problem, draft, order, doors::Slip::BorderDoorsFree)
        },
    },
    Mistake {
        name: "scan-stops-early",
        advice: [
            "The scan stops at any visited cell. Stop only at one that was reached in fewer moves, and pass over one that was reached in as many.",
            "방문한 칸을 만나면 무조건 멈추고 있습니다. 더 적은 횟수로 도착한 칸에서만 멈추고, 같은 횟수로 도착한 칸은 지나쳐서 계속 가세요.",
        ],
        applies: has_dash,
        is_ordered: true,
        model: |problem, draft, order| {
            dash::moves(problem, draft, order, dash::Slip::StopsAtVisited)
        },
    },
    Mistake {
        name: "jumps-walls",
        advice: [
            "A move jumps over walls. Stop the scan at the first one.",
            "벽을 뛰어넘고 있습니다. 벽을 만나면 그 방향의 탐색을 멈추세요.",
        ],
        applies: has_dash,
        is_ordered: false,
        model: |problem, draft, order| dash::moves(problem, draft, order, dash::Slip::JumpsWalls),
    },
    Mistake {
        name: "dash-too-short",
        advice: [
            "A move covers at most K - 1 cells. It may cover K.",
            "한 번에 최대 K - 1칸만 가고 있습니다. K칸까지 갈 수 있습니다.",
        ],
        applies: has_dash,
        is_ordered: false,
        model: |problem, draft, order| dash::moves(problem, draft, order, dash::Slip::TooShort),
    },
    Mistake {
        name: "dash-too-long",
        advice: [
            "A move covers up to K + 1 cells. It may cover only K.",
            "한 번에 K + 1칸까지 가고 있습니다. 최대 K칸입니다.",
        ],
        applies: has_dash,
        is_ordered: false,
        model: |problem, draft, order| dash::moves(problem, draft, order, dash::Slip::TooLong),
    },
    Mistake {
        name: "always-farthest",
        advice: [
            "A move always goes as far as it can. It may stop on any cell on the way.",
            "항상 갈 수 있는 끝까지만 가고 있습니다. 가는 도중의 어느 칸에서든 멈출 수 있습니다.",
        ],
        applies: has_dash,
        is_ordered: false,
        model: |problem, draft, order| {
            dash::moves(problem, draft, order, dash::Slip::AlwaysFarthest)
        },
    },
    Mistake {
        name: "visited-ignores-doors",
        advice: [
            "A cell is visited only once. Coming later with fewer walls broken can be better, so keep that number in the visited table.",
            "한 칸을 한 번만 방문하고 있습니다. 늦더라도 벽을 덜 부수고 오는 쪽이 나을 수 있으니, 방문 배열에 부순 벽의 수도 넣으세요.",
        ],
        applies: has_budget,
        is_ordered: true,
        model: |_, draft, order| doors::cells(draft, order, draft.k, false),
    },
    Mistake {
        name: "one-wall-too-few",
        advice: [
            "It breaks one wall fewer than it may.",
            "부술 수 있는 벽의 수보다 하나 적게 부수고 있습니다.",
        ],
        applies: has_budget,
        is_ordered: false,
        model: |_, draft, order| doors::cells(draft, order, draft.k - 1, true),
    },
    Mistake {
        name: "one-wall-too-many",
        advice: [
            "It breaks one wall more than it may.",
            "부술 수 있는 벽의 수보다 하나 더 부수고 있습니다.",
        ],
        applies: has_budget,
        is_ordered: false,
        model: |_, draft, order| doors::cells(draft, order, draft.k + 1, true),
    },
];

const ONE_SOURCE: [&str; 2] = [
    "Only one source spreads. Put all of them in the queue before the first tick.",
    "물(불)이 한 곳에서만 퍼지고 있습니다. 시작하기 전에 모든 위치를 큐에 넣으세요.",
];
const PER_ENTRY: [&str; 2] = [
    "The hazard spreads once for each entry of the queue. Spread its whole front once a tick.",
    "큐에서 하나 꺼낼 때마다 물(불)이 퍼지고 있습니다. 1분(1초)에 한 번, 전체를 한 칸씩 퍼뜨리세요.",
];
const UNREACHABLE: [&str; 2] = [
    "A cell that someone cannot reach counts as a meeting place. Skip each cell that one of the three searches did not visit.",
    "누군가 갈 수 없는 칸도 만나는 곳으로 보고 있습니다. 세 탐색 중 하나라도 방문하지 못한 칸은 건너뛰세요.",
];
const BORDER: [&str; 2] = [
    "Doors on the border are missed. Such a door is a way out, and it has to be opened like any other.",
    "가장자리의 문을 놓치고 있습니다. 그 문도 출구이고, 다른 문처럼 열어야 합니다.",
];

fn has_hazard(problem: &Problem) -> bool {
    problem.input.character(Source).is_some()
}

fn has_goal_and_hazard(problem: &Problem) -> bool {
    has_hazard(problem) && problem.input.character(Goal).is_some()
}

fn is_jailbreak(problem: &Problem) -> bool {
    problem.rules.is_rescue() && problem.rules.leads_outside()
}

fn is_rescue(problem: &Problem) -> bool {
    problem.rules.is_rescue()
}

fn counts_doors(problem: &Problem) -> bool {
    problem.rules.minimizes_doors()
}

fn has_dash(problem: &Problem) -> bool {
    problem.rules.has_dash()
}

fn has_budget(problem: &Problem) -> bool {
    problem.rules.has_door_budget()
}
