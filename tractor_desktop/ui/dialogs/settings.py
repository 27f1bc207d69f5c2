"""The settings. Rules belong to a match, so they are chosen when one is set up."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QSlider, QWidget

from tractor_desktop.store.settings import Settings, Speed, ThemeChoice
from tractor_desktop.ui.dialogs.forms import Dialog, chooser, form, heading, note
from tractor_desktop.ui.words.translate import translate

_FIRST, _LAST = "first", "last"


class SettingsDialog(Dialog):
    volume_tried = Signal(int)

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(translate("Settings", "Settings"), parent)
        self._settings = settings
        self.switches: dict[str, QCheckBox] = {}
        columns = QHBoxLayout()
        columns.setSpacing(36)
        columns.addLayout(self._play_form())
        columns.addLayout(self._look_form())
        self.column.addLayout(columns)
        rules = translate("Settings", "The rules are chosen when you set up a new match.")
        self.column.addWidget(note(rules))
        self.add_buttons(translate("Settings", "Save"))

    def settings(self) -> Settings:
        return self._settings.changed(
            deal_speed=Speed(self.deal_speed.currentData()),
            play_speed=Speed(self.play_speed.currentData()),
            trumps_first=self.trumps.currentData() == _FIRST,
            high_first=self.ranks.currentData() == _FIRST,
            theme=ThemeChoice(self.theme.currentData()),
            volume=self.volume.value(),
            **{name: switch.isChecked() for name, switch in self.switches.items()},
        )

    def _play_form(self) -> QFormLayout:
        settings = self._settings
        speeds: dict[str, str] = {
            Speed.SLOW: translate("Settings", "Slow"),
            Speed.NORMAL: translate("Settings", "Normal"),
            Speed.FAST: translate("Settings", "Fast"),
            Speed.INSTANT: translate("Settings", "Fastest"),
        }
        self.deal_speed = chooser(speeds, settings.deal_speed)
        self.play_speed = chooser(speeds, settings.play_speed)
        self.trumps = chooser(
            {
                _FIRST: translate("Settings", "On the left"),
                _LAST: translate("Settings", "On the right"),
            },
            _FIRST if settings.trumps_first else _LAST,
        )
        self.ranks = chooser(
            {
                _FIRST: translate("Settings", "High to low"),
                _LAST: translate("Settings", "Low to high"),
            },
            _FIRST if settings.high_first else _LAST,
        )
        rows = form()
        rows.addRow(heading(translate("Settings", "Play")))
        rows.addRow(translate("Settings", "&Deal speed"), self.deal_speed)
        rows.addRow(translate("Settings", "&Play speed"), self.play_speed)
        rows.addRow(translate("Settings", "Trumps in &your hand"), self.trumps)
        rows.addRow(translate("Settings", "&Order in each suit"), self.ranks)
        rows.addRow(self._switch("play_forced", translate("Settings", "Make &forced plays for me")))
        rows.addRow(self._switch("tracker", translate("Settings", "Show the card trac&ker")))
        rows.addRow(
            self._switch(
                "tutor",
                translate("Settings", "Tutor: let the coach &warn me of mistakes (unrated)"),
            )
        )
        return rows

    def _look_form(self) -> QFormLayout:
        themes: dict[str, str] = {
            ThemeChoice.SYSTEM: translate("Settings", "Follow the system"),
            ThemeChoice.LIGHT: translate("Settings", "Light"),
            ThemeChoice.DARK: translate("Settings", "Dark"),
        }
        self.theme = chooser(themes, self._settings.theme)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(self._settings.volume)
        self.volume.valueChanged.connect(self.volume_tried)
        rows = form()
        rows.addRow(heading(translate("Settings", "Look and sound")))
        rows.addRow(translate("Settings", "&Theme"), self.theme)
        rows.addRow(translate("Settings", "&Volume"), self.volume)
        rows.addRow(self._switch("four_colour", translate("Settings", "Four-&colour deck")))
        rows.addRow(self._switch("large_cards", translate("Settings", "&Large cards")))
        rows.addRow(self._switch("reduced_motion", translate("Settings", "Reduce &motion")))
        return rows

    def _switch(self, name: str, text: str) -> QCheckBox:
        switch = self.switches[name] = QCheckBox(text)
        switch.setChecked(getattr(self._settings, name))
        return switch
