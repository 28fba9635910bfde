#include "sim/search/hunt.h"

#include <algorithm>

#include "sim/base/text.h"
#include "sim/search/move_aims.h"

namespace replab {

namespace {

// The first batches are small, since most bugs are found early. Large ones leave the cores idle less often.
constexpr int fewest_tries_at_once = 24;
constexpr int most_tries_at_once = 96;
constexpr int most_paired = 160;  // of the single moves
constexpr int most_followed_up = 120;

class Hunter {
public:
    Hunter(const Hunt& plan, const HuntHooks& hooks)
        : plan_(plan), hooks_(hooks), player_(plan.scenario, plan.standard, hooks.cancelled) {}

    Result<HuntResult> run() {
        result_.tries = 1;
        if (!take({}, player_.plain())) search();
        if (hooks_.cancelled && hooks_.cancelled()) return Diagnostic{"the hunt was stopped"};
        if (limit_) return *limit_;
        shrink();
        return result_;
    }

private:
    [[nodiscard]] int tries_left() const { return plan_.tries - result_.tries; }

    void search() {
        singles_ = single_moves(plan_, player_.plain().sightings);
        const int first_round = std::min(size_of(singles_), std::max(1, tries_left() * 9 / 20));
        follow_ups_.resize(std::min(first_round, most_followed_up));
        if (try_each(singly(0, first_round), tries_left(), true)) return;
        if (try_each(followed_up(), tries_left() / 2, false)) return;
        if (try_each(pairs(), tries_left() * 3 / 4, false)) return;
        if (try_each(singly(first_round, size_of(singles_)), tries_left(), false)) return;
        try_each(triples(), tries_left(), false);
    }

    [[nodiscard]] std::vector<NetworkMoves> singly(int from, int to) const {
        std::vector<NetworkMoves> tries;
        for (int at = from; at < to; ++at) tries.push_back({singles_[at]});
        return tries;
    }

    [[nodiscard]] std::vector<NetworkMoves> followed_up() const {
        std::vector<std::pair<int, NetworkMoves>> ranked;
        for (int first = 0; first < size_of(follow_ups_); ++first) {
            for (int next = 0; next < size_of(follow_ups_[first]); ++next)
                ranked.push_back({first + 12 * next, {singles_[first], follow_ups_[first][next]}});
        }
        return in_rank_order(std::move(ranked));
    }

    [[nodiscard]] std::vector<NetworkMoves> pairs() const {
        std::vector<std::pair<int, NetworkMoves>> ranked;
        for (int second = 0; second < std::min(size_of(singles_), most_paired); ++second) {
            for (int first = 0; first < second; ++first) {
                if (const int affinity = affinity_of(singles_[first], singles_[second]); affinity >= 0)
                    ranked.push_back(
                        {(first + second + 1) * (64 >> affinity), {singles_[first], singles_[second]}});
            }
        }
        return in_rank_order(std::move(ranked));
    }

    [[nodiscard]] std::vector<NetworkMoves> triples() const {
        std::vector<NetworkMoves> tries;
        for (int attempt = 0; attempt < tries_left() && singles_.size() > 3; ++attempt) {
            NetworkMoves& moves = tries.emplace_back();
            for (int pick = 0; pick < 3; ++pick) {
                const NetworkMove& move = singles_[static_cast<std::size_t>(
                    draw(plan_.scenario.seed, Purpose::pick, attempt, pick) * size_of(singles_))];
                if (std::ranges::none_of(moves, [&](const NetworkMove& other) {
                        return other == move || affinity_of(other, move) < 0;
                    }))
                    moves.push_back(move);
            }
        }
        return tries;
    }

    static std::vector<NetworkMoves> in_rank_order(std::vector<std::pair<int, NetworkMoves>> ranked) {
        std::ranges::stable_sort(ranked, {}, &std::pair<int, NetworkMoves>::first);
        std::vector<NetworkMoves> tries;
        tries.reserve(ranked.size());
        for (auto& [rank, moves] : ranked) tries.push_back(std::move(moves));
        return tries;
    }

    // True once the hunt is over.
    bool try_each(const std::vector<NetworkMoves>& tries, int most, bool follows_up) {
        for (int from = 0, at_once = 0, end = std::min(size_of(tries), most); from < end; from += at_once) {
            at_once = std::clamp(result_.tries / 2, fewest_tries_at_once, most_tries_at_once);
            std::vector<MoveOutcome> outcomes(std::min(at_once, end - from));
            const auto work = [&](int index) {
                const NetworkMoves& moves = tries[from + index];
                const bool watches = follows_up && from + index < size_of(follow_ups_);
                outcomes[index] = player_.play(moves, watches ? moves.front().time : never);
                if (watches)
                    follow_ups_[from + index] = moves_after(plan_, moves.front(), player_.plain().sightings,
                                                            outcomes[index].sightings);
            };
            for (int index = 0; index < size_of(outcomes) && !hooks_.for_each; ++index) work(index);
            if (hooks_.for_each) hooks_.for_each(size_of(outcomes), work);
            for (int index = 0; index < size_of(outcomes); ++index) {
                ++result_.tries;
                if (take(tries[from + index], outcomes[index])) return true;
            }
            if (hooks_.progress) hooks_.progress(result_.tries);
            if (hooks_.cancelled && hooks_.cancelled()) return true;
        }
        return false;
    }

    bool take(const NetworkMoves& moves, const MoveOutcome& outcome) {
        limit_ = outcome.limit;
        if (!outcome.failure.empty()) result_ = {result_.tries, outcome.failure, outcome.failed_at, moves};
        return limit_ || !outcome.failure.empty();
    }

    void shrink() {
        for (int at = 0; at < size_of(result_.moves) && size_of(result_.moves) > 1; ++at) {
            NetworkMoves fewer = result_.moves;
            fewer.erase(fewer.begin() + at);
            if (const MoveOutcome outcome = player_.play(fewer);
                !outcome.failure.empty() && take(fewer, outcome))
                at = -1;
        }
        std::ranges::stable_sort(result_.moves, {}, &NetworkMove::time);
    }

    const Hunt& plan_;
    const HuntHooks& hooks_;
    MovePlayer player_;
    NetworkMoves singles_;
    std::vector<NetworkMoves> follow_ups_;  // by single move
    HuntResult result_;
    std::optional<Diagnostic> limit_;
};

}  // namespace

Result<HuntResult> hunt(const Hunt& plan, const HuntHooks& hooks) {
    return Hunter{plan, hooks}.run();
}

std::string move_kinds_text(MoveKinds kinds) {
    std::string text;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind])
            add_to_list(text, std::string{move_names.at(kind)},
                        (kinds >> kind).count() == 1 ? " and " : ", ");
    }
    return text;
}

}  // namespace replab
