#include "ui/panels/scrubber.h"

#include "ui/panels/style.h"

#include <QHBoxLayout>

namespace hazemap {

Scrubber::Scrubber(const QString& name, QWidget* parent) : QWidget(parent), caption_(makeLabel({}, "note")) {
    slider_->setAccessibleName(name);
    caption_->setWordWrap(false);
    play_->setIconSize({14, 14});
    setPlaying(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(play_);
    layout->addWidget(slider_, 1);
    layout->addWidget(caption_);

    connect(slider_, &QSlider::valueChanged, this, &Scrubber::moved);
    connect(slider_, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(play_, &QToolButton::clicked, this, [this] {
        if (!ticks_.isActive() && slider_->value() == slider_->maximum()) {
            slider_->setValue(0);
        }
        setPlaying(!ticks_.isActive());
    });
    connect(&ticks_, &QTimer::timeout, this, [this] {
        slider_->setValue(slider_->value() + 1);
        if (slider_->value() == slider_->maximum()) {
            setPlaying(false);
        }
    });
}

void Scrubber::setPosition(int position, int last, const QString& caption) {
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, last);
    slider_->setValue(position);
    caption_->setText(caption);
    // It only ever grows, so that the slider does not shift under the pointer.
    caption_->setMinimumWidth(std::max(caption_->minimumWidth(), caption_->sizeHint().width()));
    setEnabled(last > 0);
}

void Scrubber::setPlaying(bool playing) {
    constexpr int wholeMilliseconds = 4500;
    if (playing) {
        ticks_.start(std::clamp(wholeMilliseconds / std::max(slider_->maximum(), 1), 40, 600));
    } else {
        ticks_.stop();
    }
    play_->setIcon(icon(playing ? "pause" : "train"));
    play_->setText(playing ? tr("Pause the replay") : tr("Replay"));
    play_->setToolTip(play_->text());
}

void Scrubber::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

} // namespace hazemap
