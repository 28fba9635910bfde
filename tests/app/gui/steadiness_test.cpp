#include "app/files/lesson_library.h"
#include "app/gui/renderer.h"
#include "tests/support/catch.h"
#include "tests/support/corners.h"
#include "tests/support/monkey.h"

namespace replab {

TEST_CASE("random clicks, keys, drags and seeks raise no warning, and leave a window that works") {
    WindowDriver driver;
    Monkey monkey{driver, 1};
    for (int action = 0; action < 400; ++action) monkey.act();

    driver.session().open(*load_lesson("first-shot"));
    CHECK(driver.session().settle_at(2s).empty());
    CHECK(driver.frame().now == 2s);
}

TEST_CASE("each corner of the settings can be drawn, on every tab") {
    WindowDriver driver;
    for (const Corner& corner : corners()) {
        CAPTURE(corner.name);
        corner.open(driver.session());
        REQUIRE(driver.session().settle_at(1500ms).empty());
        CHECK(driver.session().playback()->kicked() >= corner.kicked);
        for (const Chart& chart : all_charts()) {
            driver.session().charts()->show(std::string{chart.name});
            driver.session().playback()->wait_for_worker();
            CHECK(driver.clipped_texts().join(" | ").toStdString() == std::string{});
        }
    }
}

TEST_CASE("a driver that only emulates a GPU is known by its name") {
    for (const char* driver : {"llvmpipe (LLVM 15.0.6, 256 bits)", "GDI Generic",
                               "D3D12 (Microsoft Basic Render Driver)", "Apple Software Renderer", ""})
        CHECK(is_emulated_gpu(driver));
    for (const char* driver : {"Mesa Intel(R) UHD Graphics 620 (KBL GT2)",
                               "AMD Radeon Graphics (renoir, LLVM 15.0.6, DRM 3.49)", "Apple M2"})
        CHECK_FALSE(is_emulated_gpu(driver));
}

}  // namespace replab
