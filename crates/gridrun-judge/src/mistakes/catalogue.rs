//! Every mistake that the judge can name.

use gridrun_contests::Problem;
use gridrun_formats::Glyph::{Goal, Source};

use super::Mistake;
use super::models::{Model, dash, door_budget, doors, flood};
use crate::Phrase;
use crate::inputs::has_glyph;

/// One mistake may have several rows, for the several ways in which it is written.
pub static MISTAKES: [Mistake; 25] = [
    Mistake {
        name: "tie-survives",
        advice: Phrase {
            english: "A tie survives. The runner may not enter a cell on the tick at which it floods, so spread the hazard first and move second.",
            korean: "물(불)과 동시에 도착해도 살아남고 있습니다. 같은 시각에 잠기는 칸에는 들어갈 수 없으니, 물(불)을 먼저 퍼뜨린 다음에 이동하세요.",
        },
        applies: has_hazard,
        depends_on_order: false,
        model: Model::Flood(flood::Mutation::TieSurvives),
    },
    Mistake {
        name: "goal-floods",
        advice: Phrase {
            english: "The goal floods. Water never enters it.",
            korean: "도착점이 물에 잠기고 있습니다. 물은 도착점에 들어가지 못합니다.",
        },
        applies: has_goal_and_hazard,
        depends_on_order: false,
        model: Model::Flood(flood::Mutation::GoalFloods),
    },
    Mistake {
        name: "water-passes-goal",
        advice: Phrase {
            english: "Water passes through the goal. The goal stops it, as a wall does.",
            korean: "물이 도착점을 통과하고 있습니다. 도착점은 벽처럼 물을 막습니다.",
        },
        applies: has_goal_and_hazard,
        depends_on_order: false,
        model: Model::Flood(flood::Mutation::WaterPassesGoal),
    },
    Mistake {
        name: "one-source",
        advice: ONE_SOURCE,
        applies: has_hazard,
        depends_on_order: false,
        model: Model::Flood(flood::Mutation::FirstSourceOnly),
    },
    Mistake {
        name: "one-source",
        advice: ONE_SOURCE,
        applies: has_hazard,
        depends_on_order: false,
        model: Model::Flood(flood::Mutation::LastSourceOnly),
    },
    Mistake {
        name: "dry-counts-as-flooded",
        advice: Phrase {
            english: "A cell that never floods counts as flooded at tick 0. Begin the table of flood times with infinity.",
            korean: "끝까지 잠기지 않는 칸을 처음부터 잠긴 칸으로 보고 있습니다. 잠기는 시각을 담는 배열을 무한대로 초기화하세요.",
        },
        applies: has_hazard,
        depends_on_order: false,
        model: Model::Flood(flood::Mutation::DryIsZero),
    },
    Mistake {
        name: "spreads-per-entry",
        advice: PER_ENTRY,
        applies: has_hazard,
        depends_on_order: true,
        model: Model::Flood(flood::Mutation::SpreadsPerEntry),
    },
    Mistake {
        name: "spreads-per-entry",
        advice: PER_ENTRY,
        applies: has_hazard,
        depends_on_order: true,
        model: Model::Flood(flood::Mutation::OneCellPerEntry),
    },
    Mistake {
        name: "separate-escapes",
        advice: Phrase {
            english: "Two separate escapes are added up. A door that one person opens stays open for the other.",
            korean: "두 사람의 탈출 비용을 따로 구해 더하고 있습니다. 한 사람이 연 문은 다른 사람도 그대로 지나갈 수 있습니다.",
        },
        applies: is_jailbreak,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::SeparateEscapes),
    },
    Mistake {
        name: "door-counted-three-times",
        advice: Phrase {
            english: "A door at the meeting place is counted three times. All three distances include it, so subtract 2 there.",
            korean: "만나는 칸의 문을 세 번 세고 있습니다. 세 거리에 모두 들어 있으니 그 칸에서는 2를 빼세요.",
        },
        applies: is_rescue,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::DoorThrice),
    },
    Mistake {
        name: "unreachable-meeting-place",
        advice: UNREACHABLE,
        applies: is_rescue,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::Unreached(-1)),
    },
    Mistake {
        name: "unreachable-meeting-place",
        advice: UNREACHABLE,
        applies: is_rescue,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::Unreached(0)),
    },
    Mistake {
        name: "plain-queue",
        advice: Phrase {
            english: "A plain queue keeps the first way to a cell, not the one with the fewest doors. Use a deque, with free steps at its front, or Dijkstra's algorithm.",
            korean: "보통 큐는 문을 가장 적게 여는 길이 아니라 먼저 도착한 길을 남깁니다. 비용이 0인 이동을 앞에 넣는 덱(0-1 BFS)이나 다익스트라를 쓰세요.",
        },
        applies: counts_doors,
        depends_on_order: true,
        model: Model::Doors(doors::Mutation::PlainQueue),
    },
    Mistake {
        name: "meet-only-on-doors",
        advice: Phrase {
            english: "People meet only on doors. They can meet on floor too, and outside.",
            korean: "문에서만 만난다고 보고 있습니다. 빈 칸이나 감옥 밖에서도 만날 수 있습니다.",
        },
        applies: is_jailbreak,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::MeetOnDoors),
    },
    Mistake {
        name: "meet-only-inside",
        advice: Phrase {
            english: "People meet only inside. Each may leave by an exit of their own, so let them meet on a ring round the map too.",
            korean: "감옥 안에서만 만난다고 보고 있습니다. 서로 다른 출구로 나갈 수도 있으니 지도 바깥 테두리도 만나는 곳에 넣으세요.",
        },
        applies: is_jailbreak,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::MeetInside),
    },
    Mistake {
        name: "border-doors",
        advice: BORDER,
        applies: is_jailbreak,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::BorderDoorsShut),
    },
    Mistake {
        name: "border-doors",
        advice: BORDER,
        applies: is_jailbreak,
        depends_on_order: false,
        model: Model::Doors(doors::Mutation::BorderDoorsFree),
    },
    Mistake {
        name: "scan-stops-early",
        advice: Phrase {
            english: "The scan stops at any visited cell. Stop only at one that was reached in fewer moves, and pass over one that was reached in as many.",
            korean: "방문한 칸을 만나면 무조건 멈추고 있습니다. 더 적은 횟수로 도착한 칸에서만 멈추고, 같은 횟수로 도착한 칸은 지나쳐서 계속 가세요.",
        },
        applies: has_dash,
        depends_on_order: true,
        model: Model::Dash(dash::Mutation::StopsAtVisited),
    },
    Mistake {
        name: "jumps-walls",
        advice: Phrase {
            english: "A move jumps over walls. Stop the scan at the first one.",
            korean: "벽을 뛰어넘고 있습니다. 벽을 만나면 그 방향의 탐색을 멈추세요.",
        },
        applies: has_dash,
        depends_on_order: false,
        model: Model::Dash(dash::Mutation::JumpsWalls),
    },
    Mistake {
        name: "dash-too-short",
        advice: Phrase {
            english: "A move covers at most K - 1 cells. It may cover K.",
            korean: "한 번에 최대 K - 1칸만 가고 있습니다. K칸까지 갈 수 있습니다.",
        },
        applies: has_dash,
        depends_on_order: false,
        model: Model::Dash(dash::Mutation::TooShort),
    },
    Mistake {
        name: "dash-too-long",
        advice: Phrase {
            english: "A move covers up to K + 1 cells. It may cover only K.",
            korean: "한 번에 K + 1칸까지 가고 있습니다. 최대 K칸입니다.",
        },
        applies: has_dash,
        depends_on_order: false,
        model: Model::Dash(dash::Mutation::TooLong),
    },
    Mistake {
        name: "always-farthest",
        advice: Phrase {
            english: "A move always goes as far as it can. It may stop on any cell on the way.",
            korean: "항상 갈 수 있는 끝까지만 가고 있습니다. 가는 도중의 어느 칸에서든 멈출 수 있습니다.",
        },
        applies: has_dash,
        depends_on_order: false,
        model: Model::Dash(dash::Mutation::AlwaysFarthest),
    },
    Mistake {
        name: "visited-ignores-doors",
        advice: Phrase {
            english: "A cell is visited only once. Coming later with fewer walls broken can be better, so keep that number in the visited table.",
            korean: "한 칸을 한 번만 방문하고 있습니다. 늦더라도 벽을 덜 부수고 오는 쪽이 나을 수 있으니, 방문 배열에 부순 벽의 수도 넣으세요.",
        },
        applies: has_door_budget,
        depends_on_order: true,
        model: Model::DoorBudget(door_budget::Mutation::VisitsOnce),
    },
    Mistake {
        name: "one-wall-too-few",
        advice: Phrase {
            english: "It breaks one wall fewer than it may.",
            korean: "부술 수 있는 벽의 수보다 하나 적게 부수고 있습니다.",
        },
        applies: has_door_budget,
        depends_on_order: false,
        model: Model::DoorBudget(door_budget::Mutation::OneTooFew),
    },
    Mistake {
        name: "one-wall-too-many",
        advice: Phrase {
            english: "It breaks one wall more than it may.",
            korean: "부술 수 있는 벽의 수보다 하나 더 부수고 있습니다.",
        },
        applies: has_door_budget,
        depends_on_order: false,
        model: Model::DoorBudget(door_budget::Mutation::OneTooMany),
    },
];

const ONE_SOURCE: Phrase = Phrase {
    english: "Only one source spreads. Put all of them in the queue before the first tick.",
    korean: "물(불)이 한 곳에서만 퍼지고 있습니다. 시작하기 전에 모든 위치를 큐에 넣으세요.",
};
const PER_ENTRY: Phrase = Phrase {
    english: "The hazard spreads once for each entry of the queue. Spread its whole front once a tick.",
    korean: "큐에서 하나 꺼낼 때마다 물(불)이 퍼지고 있습니다. 1분(1초)에 한 번, 전체를 한 칸씩 퍼뜨리세요.",
};
const UNREACHABLE: Phrase = Phrase {
    english: "A cell that someone cannot reach counts as a meeting place. Skip each cell that one of the three searches did not visit.",
    korean: "누군가 갈 수 없는 칸도 만나는 곳으로 보고 있습니다. 세 탐색 중 하나라도 방문하지 못한 칸은 건너뛰세요.",
};
const BORDER: Phrase = Phrase {
    english: "Doors on the border are missed. Such a door is a way out, and it has to be opened like any other.",
    korean: "가장자리의 문을 놓치고 있습니다. 그 문도 출구이고, 다른 문처럼 열어야 합니다.",
};

fn has_hazard(problem: &Problem) -> bool {
    has_glyph(problem, Source)
}

fn has_goal_and_hazard(problem: &Problem) -> bool {
    has_hazard(problem) && has_glyph(problem, Goal)
}

/// Whether several people have to get outside.
pub fn is_jailbreak(problem: &Problem) -> bool {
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

fn has_door_budget(problem: &Problem) -> bool {
    problem.rules.has_door_budget()
}
