#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/replication/client_driver.h"

namespace replab {

// The attributes of a client's own pawn. Replication writes their values directly, so polling is always
// right. The widgets listen to the change delegate, which fires only from the handler or from prediction.
class Attributes {
public:
    struct Widgets {
        double health_bar = builtin::full_health;
        double stamina_bar = builtin::full_stamina;
        double ammo = builtin::magazine;
        bool low_health_fired = false;
    };

    explicit Attributes(ClientId client) : client_(client) {}

    void on_rep(const Tick& tick, ClientDriver& net, PropertyId attribute);

    // Takes the ability's cost off at once, as a temporary modifier. Gives its prediction key, if it can be
    // paid.
    std::optional<int> predict_cost(const Tick& tick, ClientDriver& net);
    // The server has caught up with the keys from `first` to `last`, or has refused them.
    void settle_keys(const Tick& tick, ClientDriver& net, int first, int last);

    // Once a frame: notes a widget that differs from its own client's value.
    void measure_widgets(const Tick& tick, const ClientDriver& net);
    [[nodiscard]] const Widgets& widgets() const { return widgets_; }

private:
    struct Modifier {
        int key = 0;
        double amount = 0;
        Time predicted{};
        double base = 0;  // as it was predicted
    };

    [[nodiscard]] std::vector<Cause> why_not_told(const Tick& tick, const ClientDriver& net,
                                                  PropertyId attribute, Time since) const;
    void evaluate_stamina(const Tick& tick, ClientDriver& net);
    void broadcast(const ClientDriver& net, PropertyId attribute);

    ClientId client_;
    Widgets widgets_;
    double base_stamina_ = builtin::full_stamina;
    std::vector<Modifier> modifiers_;
    int last_key_ = 0;
    std::array<Time, builtin::property_count> on_rep_ran_{};  // by attribute
    std::optional<PropertyId> stale_widget_;
};

}  // namespace replab
