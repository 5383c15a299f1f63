<?xml version="1.0" encoding="utf-8"?>
<!-- icons/twenty48.svg at half size, which keeps the corners inside the safe circle of 66 dp. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:scaleX="0.5" android:scaleY="0.5" android:translateX="22" android:translateY="22">
        <path
            android:fillColor="#fffaf0"
            android:pathData="M28,16 h21 a12,12 0 0 1 12,12 v21 a12,12 0 0 1 -12,12 h-21 a12,12 0 0 1 -12,-12 v-21 a12,12 0 0 1 12,-12 Z" />
        <path
            android:fillColor="#fbe3ae"
            android:pathData="M79,16 h21 a12,12 0 0 1 12,12 v21 a12,12 0 0 1 -12,12 h-21 a12,12 0 0 1 -12,-12 v-21 a12,12 0 0 1 12,-12 Z" />
        <path
            android:fillColor="#fbc15e"
            android:pathData="M28,67 h21 a12,12 0 0 1 12,12 v21 a12,12 0 0 1 -12,12 h-21 a12,12 0 0 1 -12,-12 v-21 a12,12 0 0 1 12,-12 Z" />
        <path
            android:fillColor="#f08a50"
            android:pathData="M79,67 h21 a12,12 0 0 1 12,12 v21 a12,12 0 0 1 -12,12 h-21 a12,12 0 0 1 -12,-12 v-21 a12,12 0 0 1 12,-12 Z" />
        <path
            android:pathData="M31,33.5 A7.5,7.5 0 1 1 43.8,38.8 L31,51 H46.5
                M81.5,34 A8,8 0 0 1 97.5,34 V43 A8,8 0 0 1 81.5,43 Z
                M42,102 V77 L29.5,95 H47
                M83.5,82.5 A6,5.5 0 0 1 95.5,82.5 A6,5.5 0 0 1 83.5,82.5 Z M82,95 A7.5,7 0 0 1 97,95 A7.5,7 0 0 1 82,95 Z"
            android:strokeColor="@color/launcher_background"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:strokeWidth="5" />
    </group>
</vector>
