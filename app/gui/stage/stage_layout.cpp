#include "app/gui/stage/stage_layout.h"

#include "app/look/qt_text.h"

namespace replab {

StageLayout::StageLayout() {
    connect(this, &StageLayout::asked, this, &StageLayout::refresh);
}

void StageLayout::setViews(Views* views) {
    views_ = views;
    connect(views, &Views::changed, this, &StageLayout::refresh);
    connect(&views->playback(), &Playback::readingsChanged, this, &StageLayout::refresh);
    emit asked();
}

void StageLayout::refresh() {
    if (views_ == nullptr) return;
    const std::vector<Screen> screens = views_->screens();
    std::vector<GapRow> gaps = gaps_for(screens);
    int room = width_;
    for (const GapRow& gap : gaps) room -= gap.span;
    room = std::max(room, size_of(screens));

    std::vector<ViewRow> rows;
    int x = screens.size() == 1 ? gaps.front().span : 0;  // a lone view has its network on the left
    for (int view = 0; view < size_of(screens); ++view) {
        ViewRow& row = rows.emplace_back(row_for(screens[view]));
        row.start = x;
        row.span = room / size_of(screens);
        if (view + 1 == size_of(screens)) break;
        gaps[view].start = x + row.span;
        x = gaps[view].start + gaps[view].span;
    }
    view_rows_.assign(std::move(rows));
    gap_rows_.assign(std::move(gaps));
    if (std::exchange(width_of_views_, room) != room) emit laidOut();
}

std::vector<GapRow> StageLayout::gaps_for(const std::vector<Screen>& screens) const {
    const Playback& playback = views_->playback();
    const ClientId focus = views_->focus();
    const auto is_server = [&](ClientId machine) {
        return machine == nobody ||
               (machine == host_player && playback.frame().scenario->engine.listen_server);
    };
    std::vector<GapRow> gaps;
    if (screens.size() == 1)
        gaps.push_back({.client = is_server(screens[0].machine) ? focus : screens[0].machine,
                        .server_is_left = !is_server(screens[0].machine)});
    for (std::size_t view = 1; view < screens.size(); ++view) {
        const ClientId left = screens[view - 1].machine;
        const ClientId right = screens[view].machine;
        const bool client_is_left =
            left != nobody && left != right &&
            (right == nobody || (!is_server(left) && (is_server(right) || left == focus)));
        gaps.push_back({.client = client_is_left ? left : right, .server_is_left = !client_is_left});
    }

    GapRow& main = gaps.front().client == focus ? gaps.front() : gaps.back();
    GapRow& other = &main == &gaps.front() ? gaps.back() : gaps.front();
    main.has_mechanism =
        playback.staging().mechanism != Mechanism::none && !playback.comparing() && !playback.steering();
    const bool is_dragged = std::ranges::any_of(playback.staging().controls, [](const std::string& path) {
        return path.starts_with("net.") || path == "players";
    });
    (main.has_mechanism ? other : main).has_sliders = is_dragged && !presenting_ && !views_->stage_only();
    for (GapRow& gap : gaps) {
        const bool is_alone = gaps.size() == 1;
        double span = gap.has_sliders || is_alone ? 184 : main.has_mechanism || is_dragged ? 96 : 130;
        if (gap.has_mechanism || playback.comparing()) span = is_alone ? 290 : 216;
        gap.span = qRound(span * unit_ * (presenting_ ? 0.72 : 1));
    }
    return gaps;
}

ViewRow StageLayout::row_for(Screen screen) const {
    const Playback& playback = views_->playback();
    const Frame& frame = views_->frame_of(screen);
    const MachineView& machine = frame.machine(screen.machine);
    ViewRow row{.machine = screen.machine,
                .kicked = machine.kick && !screen.is_pinned_run,
                .can_take_over = screen.machine == learner && machine.is_in_play() && !screen.is_pinned_run};
    if (screen.machine == nobody) {
        row.title = frame.scenario->engine.listen_server ? tr("Listen server") : tr("Server");
        if (playback.staging().has(Gauge::Kind::health))
            row.subtitle = tr("with player %1's HUD").arg(client_number(frame.followed));
        return row;
    }
    const ClientSettings& own = frame.scenario->clients.at(screen.machine);
    row.title = machine.status == Seat::Status::hosting ? tr("Host") : client_name(screen.machine);
    if (machine.joined > 0s)
        row.subtitle = tr("joined at %1 s").arg(qt_text(number_text(seconds(machine.joined), 1)));
    if (own.net.latency() != frame.scenario->net.latency() ||
        own.net.worse_loss() != frame.scenario->net.worse_loss())
        row.subtitle = tr("%1 ms · %2 % loss")
                           .arg(qt_text(number_text(1000 * seconds(own.net.latency()), 0)),
                                qt_text(number_text(100 * own.net.worse_loss(), 1)));
    if (own.net.each_way.jitter != frame.scenario->net.each_way.jitter && own.net.worse_loss() == 0)
        row.subtitle = tr("%1 ms · %2 ms jitter")
                           .arg(qt_text(number_text(1000 * seconds(own.net.latency()), 0)),
                                qt_text(number_text(1000 * seconds(own.net.each_way.jitter), 0)));
    if (machine.is_away) row.subtitle = tr("out of range");
    if (own.cheat != Cheat::none) row.subtitle = tr("cheating");
    if (machine.status == Seat::Status::hosting) row.subtitle = tr("on the server");
    if (machine.steered) row.subtitle = tr("you");
    if (!playback.comparing()) return row;
    const int run = screen.is_pinned_run ? 0 : 1;
    const std::shared_ptr<const Comparison>& comparison = playback.snapshot().comparison;
    if (comparison && comparison->names != RunNames{"A", "B"})
        row.subtitle = std::exchange(row.title, qt_text(comparison->names.at(run)));
    row.title.prepend(run == 0 ? tr("A · ") : tr("B · "));
    return row;
}

}  // namespace replab
