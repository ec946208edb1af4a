<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="arrival" color="#38b09c">
  <property name="facing" propertytype="Facing" type="string" default="down" />
 </objecttype>
 <objecttype name="exit" color="#4c80cc">
  <property name="direction" propertytype="Direction" type="string" default="" />
  <property name="map" type="string" default="" />
  <property name="open" type="bool" default="true" />
  <property name="to" type="string" default="" />
 </objecttype>
 <objecttype name="place" color="#7cb0e8">
  <property name="direction" propertytype="Direction" type="string" default="" />
  <property name="map" type="string" default="" />
  <property name="open" type="bool" default="true" />
  <property name="title" type="string" default="" />
  <property name="to" type="string" default="" />
 </objecttype>
 <objecttype name="npc" color="#f9d35e">
  <property name="action" type="string" default="stand" />
  <property name="facing" propertytype="Facing" type="string" default="down" />
  <property name="hidden" type="bool" default="false" />
  <property name="length" type="int" default="0" />
  <property name="lines" type="string" default="" />
  <property name="portrait" type="string" default="" />
  <property name="rate" type="int" default="100" />
  <property name="rest" type="int" default="0" />
  <property name="route" type="object" default="0" />
  <property name="route_mode" propertytype="RouteMode" type="string" default="" />
  <property name="scene" type="string" default="" />
  <property name="scene_when" type="string" default="" />
  <property name="script" type="string" default="" />
  <property name="speed" type="int" default="40" />
  <property name="sprite" type="string" default="" />
  <property name="talk" propertytype="Talk" type="string" default="locked" />
  <property name="title" type="string" default="" />
  <property name="unless" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="object" color="#c08c50">
  <property name="action" type="string" default="stand" />
  <property name="facing" propertytype="Facing" type="string" default="down" />
  <property name="length" type="int" default="0" />
  <property name="rate" type="int" default="100" />
  <property name="rest" type="int" default="0" />
  <property name="route" type="object" default="0" />
  <property name="route_mode" propertytype="RouteMode" type="string" default="" />
  <property name="speed" type="int" default="40" />
 </objecttype>
 <objecttype name="save_point" color="#ffffff">
  <property name="sprite" type="string" default="save_point" />
 </objecttype>
 <objecttype name="monsters" color="#cc3838">
  <property name="facing" propertytype="Facing" type="string" default="down" />
  <property name="flag" type="string" default="" />
  <property name="hidden" type="bool" default="false" />
  <property name="hunts" type="bool" default="false" />
  <property name="kinds" type="string" default="" />
  <property name="length" type="int" default="0" />
  <property name="move_on" type="string" default="" />
  <property name="music" type="string" default="" />
  <property name="rest" type="int" default="0" />
  <property name="route" type="object" default="0" />
  <property name="route_mode" propertytype="RouteMode" type="string" default="" />
  <property name="sight" type="int" default="150" />
  <property name="speed" type="int" default="40" />
  <property name="unless" type="string" default="" />
  <property name="wave" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="cache" color="#d67a30">
  <property name="bonus" type="int" default="0" />
  <property name="gold" type="int" default="0" />
  <property name="items" type="string" default="" />
  <property name="renews" type="bool" default="false" />
  <property name="skill" propertytype="Skill" type="string" default="" />
  <property name="solid" type="bool" default="true" />
  <property name="sprite" type="string" default="chest" />
  <property name="unless" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="trap" color="#8e2c62">
  <property name="bonus" type="int" default="0" />
  <property name="points" type="int" default="0" />
  <property name="sprite" type="string" default="spikes" />
  <property name="status" type="string" default="" />
  <property name="unless" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="table" color="#8edad0">
  <property name="sprite" type="string" default="dewdrops_table" />
 </objecttype>
 <objecttype name="trigger" color="#a062c4">
  <property name="scene" type="string" default="" />
  <property name="unless" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="region" color="#95c95c">
  <property name="music" type="string" default="" />
 </objecttype>
 <objecttype name="bridge" color="#e0c283" />
 <objecttype name="scenery" color="#a0a0a4">
  <property name="depth" type="int" default="0" />
  <property name="shadow" type="int" default="-1" />
  <property name="shadow_x" type="int" default="0" />
  <property name="shadow_y" type="int" default="0" />
  <property name="solid" type="bool" default="false" />
 </objecttype>
</objecttypes>
