#include "app/gui/kick_report.h"

#include "app/look/glyphs.h"
#include "sim/scenario/quantity.h"
#include "sim/study/kick_story.h"

namespace replab {

KickReport::KickReport(const Playback& playback) {
    connect(&playback, &Playback::readingsChanged, this, [this, &playback] { show(playback.frame()); });
}

void KickReport::show(const Frame& frame) {
    const std::optional<Kick>& kick =
        frame.machines[2].kick ? frame.machines[2].kick : frame.machines[1].kick;
    std::vector<MomentRow> moments;
    title_.clear();
    contents_.clear();
    if (kick) {
        title_ = tr("Why was client %1 kicked?").arg(client_number(kick->client));
        for (const Moment& moment : story_of(*kick))
            moments.push_back({qt_text(moment_text(moment.time)), qt_text(moment.sentence)});
        if (const std::optional<Overflow>& buffer = kick->overflow) {
            const Overflow::Share& largest = buffer->contents.front();
            contents_ = tr("%1 held %2 of %3")
                            .arg(qt_text(largest.name))
                            .arg(largest.slots_held)
                            .arg(buffer->capacity);
            largest_share_ = static_cast<double>(largest.slots_held) / buffer->capacity;
        }
    }
    moments_.assign(std::move(moments));
    emit changed();
}

}  // namespace replab
