#pragma once

#include "app/gui/common/painted_view.h"
#include "app/gui/editor/code_editor.h"

namespace replab {

// The editor's margin: each line's number, and the machines that have run it. A click goes to when one last
// did.
class GutterItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::CodeEditor* editor MEMBER editor_ WRITE setEditor NOTIFY lookChanged)
    Q_PROPERTY(double textTop MEMBER text_top_ NOTIFY lookChanged)

public:
    GutterItem();

    void setEditor(CodeEditor* editor);
    void paint(QPainter* painter) override;

protected:
    void on_frame() override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void find_sites();
    [[nodiscard]] std::span<const int> sites_in(int row) const;

    CodeEditor* editor_ = nullptr;
    double text_top_ = 0;                    // negative once it has scrolled
    std::map<int, std::vector<int>> sites_;  // by row
};

}  // namespace replab
