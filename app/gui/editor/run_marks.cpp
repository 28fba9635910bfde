#include "app/gui/editor/run_marks.h"

#include "app/look/colors.h"

namespace replab {

std::vector<Time> last_ran(const Frame& frame, const Drafts& drafts, std::span<const int> sites) {
    const bool is_current =
        drafts.is_listing() || (drafts.is_running() && frame.scenario->program == drafts.program());
    std::vector<Time> times;
    for (const MachineView& machine : frame.machines) {
        const bool is_the_host = machine.is_server() && !times.empty();  // which is the server over again
        Time latest = long_ago;
        for (const int site : is_current && !is_the_host ? sites : std::span<const int>{}) {
            if (site >= 0 && site < size_of(machine.last_ran) && !drafts.is_listing())
                latest = std::max(latest, machine.last_ran[site]);
            if (site < 0 || site >= size_of(drafts.listing().by_site)) continue;
            if (const std::optional<NativeFunction> native = drafts.listing().by_site[site])
                latest = std::max(latest, machine.native_runs.last_ran(*native));
        }
        times.push_back(latest);
    }
    return times;
}

void paint_run_marks(QPainter& painter, QPointF left, double size, const Frame& frame,
                     const std::vector<Time>& times) {
    constexpr Time stays_bright = 1s;
    const Colors colors = Colors::dark();
    painter.setFont(text_font(0.75 * size, QFont::Bold));
    for (int place = 0; place < size_of(times); ++place) {
        if (times[place] < 0s) continue;
        const MachineView& machine = frame.machines[place];
        const bool is_recent = frame.now - times[place] < stays_bright;
        const QRectF chip{left.x() + place * run_mark_pitch * size, left.y() - size / 2, size, size};
        painter.setPen(Qt::NoPen);
        painter.setBrush(!is_recent            ? QColor{0x4A5566}
                         : machine.is_server() ? colors.reliable
                                               : colors.accent);
        painter.drawRoundedRect(chip, 0.25 * size, 0.25 * size);
        painter.setPen(is_recent ? colors.inverse : colors.text);
        painter.drawText(
            chip, Qt::AlignCenter,
            machine.is_server() ? QStringLiteral("S") : QString::number(client_number(machine.client)));
    }
}

}  // namespace replab
