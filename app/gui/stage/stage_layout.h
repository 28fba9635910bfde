#pragma once

#include "app/gui/common/row_model.h"
#include "app/gui/stage/views.h"

namespace replab {

struct ViewRow {
    Q_GADGET
    Q_PROPERTY(int start MEMBER start)
    Q_PROPERTY(int span MEMBER span)
    Q_PROPERTY(int machine MEMBER machine)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString subtitle MEMBER subtitle)
    Q_PROPERTY(bool kicked MEMBER kicked)
    Q_PROPERTY(bool canTakeOver MEMBER can_take_over)

public:
    friend bool operator==(const ViewRow&, const ViewRow&) = default;

    int start = 0;
    int span = 0;
    int machine = nobody;
    QString title{};
    QString subtitle{};
    bool kicked = false;  // and it can be asked why, and reconnected
    bool can_take_over = false;
};

struct GapRow {
    Q_GADGET
    Q_PROPERTY(int start MEMBER start)
    Q_PROPERTY(int span MEMBER span)
    Q_PROPERTY(int client MEMBER client)
    Q_PROPERTY(bool serverIsLeft MEMBER server_is_left)
    Q_PROPERTY(bool hasMechanism MEMBER has_mechanism)
    Q_PROPERTY(bool hasSliders MEMBER has_sliders)

public:
    friend bool operator==(const GapRow&, const GapRow&) = default;

    int start = 0;
    int span = 0;
    int client = 0;  // whose connection crosses it
    bool server_is_left = true;
    bool has_mechanism = false;
    bool has_sliders = false;
};

// Shares the stage's width between its views and the gaps that hold the network, and names each view.
class StageLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::Views* views MEMBER views_ WRITE setViews NOTIFY asked)
    Q_PROPERTY(int width MEMBER width_ NOTIFY asked)
    Q_PROPERTY(double unit MEMBER unit_ NOTIFY asked)
    Q_PROPERTY(bool presenting MEMBER presenting_ NOTIFY asked)
    Q_PROPERTY(replab::RowModel* viewRows READ viewRows CONSTANT)
    Q_PROPERTY(replab::RowModel* gapRows READ gapRows CONSTANT)
    Q_PROPERTY(int widthOfViews MEMBER width_of_views_ NOTIFY laidOut)

public:
    StageLayout();

    void setViews(Views* views);
    RowModel* viewRows() { return &view_rows_; }
    RowModel* gapRows() { return &gap_rows_; }

signals:
    void asked();
    void laidOut();

private:
    void refresh();
    [[nodiscard]] std::vector<GapRow> gaps_for(const std::vector<Screen>& screens) const;
    [[nodiscard]] ViewRow row_for(Screen screen) const;

    Views* views_ = nullptr;
    int width_ = 0;
    double unit_ = 1;
    bool presenting_ = false;
    int width_of_views_ = 1;
    Rows<ViewRow> view_rows_;
    Rows<GapRow> gap_rows_;
};

}  // namespace replab
