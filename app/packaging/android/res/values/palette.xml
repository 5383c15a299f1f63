<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Theme.paper, so that nothing flashes before the first frame. -->
    <color name="paper">#faf4e9</color>
    <bool name="is_paper_light">true</bool>
    <color name="launcher_background">#3a2c26</color>
</resources>
