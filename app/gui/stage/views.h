#pragma once

#include "app/gui/common/playback.h"
#include "app/gui/stage/camera.h"
#include "app/gui/stage/casting.h"
#include "sim/unreal/console.h"

namespace replab {

// What one view shows.
struct Screen {
    ClientId machine = nobody;
    bool is_pinned_run = false;
};

// The state of the stage: its machines, their cameras, and the layers over them.
class Views : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool notes MEMBER notes_ NOTIFY changed)
    Q_PROPERTY(bool stageOnly MEMBER stage_only_ NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reduced_motion_ NOTIFY reducedMotionChanged)
    Q_PROPERTY(int enlarged MEMBER enlarged_ NOTIFY changed)
    Q_PROPERTY(QString focusName READ focusName NOTIFY changed)
    Q_PROPERTY(QList<QString> machineNames MEMBER machine_names_ NOTIFY machineNamesChanged)
    Q_PROPERTY(QList<QString> cameraNames READ cameraNames NOTIFY changed)

public:
    explicit Views(Playback& playback);

    void stage(const Staging& staging);
    void reset();
    void show_machines(const ViewList& machines);
    // In the views that hold clients. Where there are too few of those, the server goes between them.
    void show_clients(Watched clients);
    void turn_to(ClientId client);

    [[nodiscard]] std::vector<Screen> screens() const;
    [[nodiscard]] const ViewList& machines() const { return casting_.machines(); }
    [[nodiscard]] ClientId focus() const { return playback_.steering() ? learner : casting_.focus(); }
    // An A/B chart draws only the second, so that is then the client on the stage.
    [[nodiscard]] Watched charted() const;
    [[nodiscard]] const Frame& frame_of(Screen screen) const;
    [[nodiscard]] Playback& playback() const { return playback_; }

    [[nodiscard]] Camera camera(int view) const;
    // One for all the views while they are linked, and otherwise one for each.
    [[nodiscard]] std::vector<Camera> chosen_cameras() const;
    void use_cameras(const std::vector<Camera>& cameras);
    void move_camera(int view, double zoom_by, Vec2 pan_by);
    void reset_camera(int view);
    [[nodiscard]] bool linked() const { return linked_; }

    [[nodiscard]] bool notes() const { return notes_; }
    // Not in a ticket that is still to be broken, where a value that differs gives the fault away.
    [[nodiscard]] bool tells_of_values() const { return tells_of_values_; }
    void tell_of_values(bool tells) {
        if (std::exchange(tells_of_values_, tells) != tells) emit changed();
    }
    [[nodiscard]] bool stage_only() const { return stage_only_; }
    [[nodiscard]] bool reduced_motion() const { return reduced_motion_; }
    [[nodiscard]] const Overlays& overlays() const { return overlays_; }
    void set_overlays(const Overlays& overlays);

    [[nodiscard]] QString focusName() const;
    [[nodiscard]] QStringList cameraNames() const;
    // By a place in `machineNames` or `cameraNames`.
    Q_INVOKABLE void pickMachine(int view, int option);
    Q_INVOKABLE void pickCamera(int view, int option);

    // In a ticket, a drag that starts on a pawn takes it along in place of the camera.
    bool drags_pawns = false;

signals:
    void pawnDraggedAway(replab::ClientId player);
    void changed();
    void machineNamesChanged();
    void reducedMotionChanged();
    void whyAsked(const replab::Incident& incident);
    void packetPicked(replab::ClientId client, replab::Direction direction, std::int64_t sequence,
                      bool to_drop);

private:
    void follow_the_run();
    void dwell_on_the_first_incident();
    void send_audience();
    void change_cameras(int view, const std::function<void(Camera&)>& change);

    Playback& playback_;
    Casting casting_;
    Audience audience_;
    std::array<Camera, max_views> cameras_;
    bool linked_ = true;
    bool notes_ = true;
    bool tells_of_values_ = true;
    bool stage_only_ = false;
    bool reduced_motion_ = false;
    int enlarged_ = -1;
    bool has_dwelt_ = false;
    double closeness_ = 1;  // the zoom of that moment
    Overlays overlays_;
    QStringList machine_names_;
};

}  // namespace replab
